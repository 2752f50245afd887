import { color } from './theme.css.ts';
import type { Tone } from './tokens.ts';

/** An outline, not a shadow: forced colours remove shadows. */
export const focusRing = { outline: `2px solid ${color.accent}`, outlineOffset: '2px' } as const;

export const hairline = `1px solid ${color.line}`;

export const floatingShadow = `0 8px 28px ${color.shadow}`;

export const visuallyHidden = {
  position: 'absolute',
  width: '1px',
  height: '1px',
  margin: '-1px',
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} as const;

export const toneColors: Record<Tone, { strong: string; soft: string }> = {
  neutral: { strong: color.muted, soft: color.sunken },
  accent: { strong: color.accent, soft: color.accentSoft },
  good: { strong: color.good, soft: color.goodSoft },
  warning: { strong: color.warning, soft: color.warningSoft },
  danger: { strong: color.danger, soft: color.dangerSoft },
  progress: { strong: color.progress, soft: color.progressSoft },
};
