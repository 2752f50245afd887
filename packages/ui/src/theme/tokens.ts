/** Steps of the 4 px grid: `space[4]` is 16 px. Pixels, not rem, so that large text gets the room instead. */
export const space = {
  0: '0px',
  1: '4px',
  2: '8px',
  3: '12px',
  4: '16px',
  5: '20px',
  6: '24px',
  8: '32px',
  10: '40px',
  12: '48px',
} as const;

export type Space = keyof typeof space;

export const radius = { small: '8px', control: '12px', card: '16px', round: '999px' } as const;

export const size = { control: '48px', touchTarget: '44px' } as const;

export const typeScale = {
  caption: { fontSize: '0.8125rem', lineHeight: '1.35' },
  small: { fontSize: '0.875rem', lineHeight: '1.43' },
  body: { fontSize: '1rem', lineHeight: '1.5' },
  lead: { fontSize: '1.125rem', lineHeight: '1.4' },
  section: { fontSize: '1.375rem', lineHeight: '1.27' },
  title: { fontSize: '1.875rem', lineHeight: '1.2' },
  display: { fontSize: '3.5rem', lineHeight: '1' },
} as const;

export const weight = { regular: 400, medium: 500, strong: 600, bold: 700 } as const;

export const motion = { quick: '150ms ease-out', calm: '200ms ease-out' } as const;

export const layer = { sticky: 10, overlay: 100, toast: 200 } as const;

export const media = {
  phone: '(max-width: 767px)',
  compact: '(max-width: 991px)',
  reducedMotion: '(prefers-reduced-motion: reduce)',
  forcedColors: '(forced-colors: active)',
} as const;

/** What a colour says. It always comes with a word or a shape. */
export type Tone = 'neutral' | 'accent' | 'good' | 'warning' | 'danger' | 'progress';
