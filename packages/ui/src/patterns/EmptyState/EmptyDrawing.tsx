import type { ReactNode } from 'react';
import { ink } from '../drawing.css.ts';

export type Drawing = 'chat' | 'calendar' | 'documents' | 'search' | 'card' | 'chart' | 'family' | 'done';

function Seal({ sign }: { sign: string }) {
  return (
    <>
      <circle className={ink.solid} cx="116" cy="88" r="16" />
      <path className={ink.lineOnSolid} d={sign} />
    </>
  );
}

const PLUS = 'M116 81v14M109 88h14';

function sceneOf(drawing: Drawing): ReactNode {
  switch (drawing) {
    case 'chat':
      return (
        <>
          <path
            className={ink.sheet}
            d="M36 24h58a12 12 0 0 1 12 12v24a12 12 0 0 1-12 12H48L34 84V72a12 12 0 0 1-10-12V36a12 12 0 0 1 12-12Z"
          />
          <path className={ink.faintLine} d="M40 42h50M40 54h30" />
          <path
            className={ink.solid}
            d="M90 60h36a11 11 0 0 1 11 11v16a11 11 0 0 1-9 11v10l-12-10H90a11 11 0 0 1-11-11V71a11 11 0 0 1 11-11Z"
          />
          <path className={ink.lineOnSolid} d="M90 80h9l4-10 7 19 4-9h12" />
        </>
      );
    case 'calendar':
      return (
        <>
          <rect className={ink.sheet} x="38" y="24" width="80" height="72" rx="12" />
          <path className={ink.line} d="M38 45h80M58 17v14M98 17v14" />
          <path className={ink.faintLine} d="M52 62h8m14 0h8m14 0h8M52 79h8m14 0h8" />
          <Seal sign="M116 80v9l6 3" />
        </>
      );
    case 'documents':
      return (
        <>
          <path
            className={ink.sheet}
            d="M56 16h38l20 20v58a10 10 0 0 1-10 10H56a10 10 0 0 1-10-10V26a10 10 0 0 1 10-10Z"
          />
          <path className={ink.line} d="M94 16v14a6 6 0 0 0 6 6h14" />
          <path className={ink.faintLine} d="M60 52h40M60 66h40M60 80h22" />
          <Seal sign={PLUS} />
        </>
      );
    case 'search':
      return (
        <>
          <rect className={ink.sheet} x="34" y="22" width="72" height="74" rx="12" />
          <path className={ink.faintLine} d="M48 42h40M48 56h22M48 70h16" />
          <circle className={ink.sheet} cx="102" cy="72" r="22" />
          <path className={ink.line} d="m118 88 16 16M95 65l14 14m0-14L95 79" />
        </>
      );
    case 'card':
      return (
        <>
          <rect className={ink.sheet} x="30" y="30" width="94" height="62" rx="12" />
          <path className={ink.line} d="M44 52h8l4-9 6 17 4-8h10" />
          <path className={ink.faintLine} d="M44 76h14m8 0h14" />
          <Seal sign={PLUS} />
        </>
      );
    case 'chart':
      return (
        <>
          <rect className={ink.sheet} x="30" y="24" width="94" height="70" rx="12" />
          <path className={ink.faintLine} d="M44 80h48" />
          <path className={ink.line} d="m44 64 15-14 16 12 17-20 16 8" />
          <circle className={ink.solid} cx="108" cy="50" r="4" />
          <Seal sign={PLUS} />
        </>
      );
    case 'family':
      return (
        <>
          <circle className={ink.sheet} cx="62" cy="36" r="15" />
          <path className={ink.sheet} d="M34 96V84a26 26 0 0 1 26-26h4a26 26 0 0 1 26 26v12Z" />
          <circle className={ink.sheet} cx="97" cy="56" r="11" />
          <path className={ink.sheet} d="M78 96v-4a19 19 0 0 1 38 0v4Z" />
          <Seal sign={PLUS} />
        </>
      );
    case 'done':
      return (
        <>
          <circle className={ink.sheet} cx="80" cy="60" r="38" />
          <circle className={ink.solid} cx="80" cy="60" r="28" />
          <path className={ink.lineOnSolid} d="m67 61 9 9 17-20" />
        </>
      );
  }
}

export function EmptyDrawing({ drawing }: { drawing: Drawing }) {
  return (
    <svg width="160" height="120" viewBox="0 0 160 120" aria-hidden>
      <circle className={ink.wash} cx="80" cy="60" r="58" />
      <path className={ink.faintLine} d="M142 22v10m-5-5h10M14 94v6m-3-3h6" />
      {sceneOf(drawing)}
    </svg>
  );
}
