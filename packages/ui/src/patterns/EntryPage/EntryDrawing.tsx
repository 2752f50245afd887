import { ink } from '../drawing.css.ts';

/** A chat with a doctor on a phone, between a booked day and a pulse. */
export function EntryDrawing() {
  return (
    <svg viewBox="0 0 420 320" width="100%" aria-hidden>
      <circle className={ink.paper} cx="210" cy="160" r="150" opacity="0.55" />
      <path className={ink.faintLine} d="M6 236h52l10-22 16 48 12-26h40M286 96h128" strokeDasharray="1 7" />
      <rect className={ink.sheet} x="136" y="22" width="148" height="276" rx="24" />
      <path className={ink.faintLine} d="M196 36h28M196 66h56M196 78h34" />
      <circle className={ink.wash} cx="169" cy="72" r="17" />
      <path className={ink.line} d="M169 65v14M162 72h14" />
      <path
        className={ink.solid}
        d="M196 106h62a12 12 0 0 1 12 12v28a4 4 0 0 1-4 4h-70a12 12 0 0 1-12-12v-20a12 12 0 0 1 12-12Z"
      />
      <path className={ink.lineOnSolid} d="M198 122h58M198 134h36" />
      <path
        className={ink.wash}
        d="M162 160h72a12 12 0 0 1 12 12v32a12 12 0 0 1-12 12h-80a4 4 0 0 1-4-4v-40a12 12 0 0 1 12-12Z"
      />
      <path className={ink.line} d="M164 176h66M164 188h54M164 200h30" />
      <rect className={ink.faintLine} x="150" y="256" width="88" height="26" rx="13" />
      <circle className={ink.solid} cx="257" cy="269" r="13" />
      <path className={ink.lineOnSolid} d="M257 275v-12m-5 5 5-5 5 5" />
      <rect className={ink.sheet} x="28" y="84" width="92" height="88" rx="16" />
      <path className={ink.line} d="M28 110h92M52 76v16M96 76v16" />
      <circle className={ink.solid} cx="74" cy="141" r="17" />
      <path className={ink.lineOnSolid} d="m66 141 6 6 10-12" />
      <rect className={ink.sheet} x="268" y="164" width="132" height="76" rx="16" />
      <path className={ink.line} d="M284 204h22l8-22 13 42 9-26 5 6h36" />
      <circle className={ink.solid} cx="380" cy="204" r="4.5" />
      <circle className={ink.solid} cx="338" cy="96" r="25" />
      <path className={ink.lineOnSolid} d="M338 108c-8-6-13-10-13-16a7 7 0 0 1 13-3 7 7 0 0 1 13 3c0 6-5 10-13 16Z" />
    </svg>
  );
}
