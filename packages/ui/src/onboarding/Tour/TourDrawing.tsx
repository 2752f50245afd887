import type { ReactNode } from 'react';
import { ink } from '../../patterns/drawing.css.ts';
import { EntryDrawing } from '../../patterns/EntryPage/EntryDrawing.tsx';

export type TourScene = 'consultation' | 'booking' | 'family';

function Backdrop({ children }: { children: ReactNode }) {
  return (
    <svg viewBox="0 0 420 320" aria-hidden>
      <circle className={ink.paper} cx="210" cy="160" r="150" opacity="0.55" />
      <path className={ink.faintLine} d="M372 44v16m-8-8h16M34 250v10m-5-5h10" />
      {children}
    </svg>
  );
}

const DAYS = [0, 1, 2].flatMap((week) => [0, 1, 2, 3, 4].map((day) => ({ x: 86 + day * 40, y: 116 + week * 40 })));

/** A month with one day ticked, and the times of that day. */
function Booking() {
  return (
    <Backdrop>
      <rect className={ink.sheet} x="66" y="52" width="228" height="204" rx="22" />
      <path className={ink.line} d="M66 98h228M116 38v28M244 38v28" />
      {DAYS.map((day) => (
        <rect key={`${day.x} ${day.y}`} className={ink.wash} {...day} width="28" height="28" rx="9" />
      ))}
      <circle className={ink.solid} cx="180" cy="170" r="21" />
      <path className={ink.lineOnSolid} d="m170 170 7 7 13-15" />
      <rect className={ink.sheet} x="258" y="148" width="128" height="140" rx="18" />
      <rect className={ink.faintLine} x="274" y="164" width="96" height="28" rx="10" />
      <rect className={ink.solid} x="274" y="203" width="96" height="30" rx="10" />
      <rect className={ink.faintLine} x="274" y="244" width="96" height="28" rx="10" />
      <path className={ink.faintLine} d="M304 178h36M304 258h36" />
      <path className={ink.lineOnSolid} d="M304 218h36" />
      <circle className={ink.sheet} cx="322" cy="96" r="30" />
      <path className={ink.line} d="M322 79v18l12 7" />
    </Backdrop>
  );
}

/** Two adults and a child behind one card. */
function Family() {
  return (
    <Backdrop>
      <path className={ink.sheet} d="M84 196v-28a48 48 0 0 1 96 0v28Z" />
      <circle className={ink.sheet} cx="132" cy="84" r="27" />
      <path className={ink.sheet} d="M240 196v-32a50 50 0 0 1 100 0v32Z" />
      <circle className={ink.sheet} cx="290" cy="76" r="28" />
      <path className={ink.solid} d="M174 196v-16a36 36 0 0 1 72 0v16Z" />
      <circle className={ink.solid} cx="210" cy="116" r="21" />
      <path className={ink.line} d="M123 92q9 8 18 0M281 85q9 8 18 0" />
      <path className={ink.lineOnSolid} d="M203 122q7 6 14 0" />
      <rect className={ink.sheet} x="104" y="180" width="212" height="116" rx="20" />
      <path className={ink.line} d="M126 222h18l8-20 13 38 9-24 5 6h24" />
      <path className={ink.faintLine} d="M126 270h32m12 0h32m12 0h32" />
      <rect className={ink.wash} x="254" y="200" width="42" height="30" rx="8" />
      <circle className={ink.solid} cx="318" cy="268" r="25" />
      <path className={ink.lineOnSolid} d="M318 280c-8-6-13-10-13-16a7 7 0 0 1 13-3 7 7 0 0 1 13 3c0 6-5 10-13 16Z" />
    </Backdrop>
  );
}

const SCENES = { consultation: EntryDrawing, booking: Booking, family: Family };

export function TourDrawing({ scene }: { scene: TourScene }) {
  const Scene = SCENES[scene];
  return <Scene />;
}
