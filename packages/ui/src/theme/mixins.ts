import { color } from './theme.css.ts';
import { radius, size, type Tone } from './tokens.ts';

/** An outline, not a shadow: forced colours remove shadows. */
export const focusRing = { outline: `2px solid ${color.accent}`, outlineOffset: '2px' } as const;

export const hairline = `1px solid ${color.line}`;

export const floatingShadow = `0 8px 28px ${color.shadow}`;

/** A list drawn as one card. */
export const cardList = {
  margin: 0,
  padding: 0,
  listStyle: 'none',
  border: hairline,
  borderRadius: radius.card,
  background: color.surface,
  overflow: 'hidden',
} as const;

/** The tinted square behind the icon that leads a row. */
export const iconTile = {
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: size.touchTarget,
  height: size.touchTarget,
  borderRadius: radius.control,
  background: color.accentSoft,
  color: color.accent,
} as const;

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
