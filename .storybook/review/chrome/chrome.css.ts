import { style } from '@vanilla-extract/css';
import { focusRing, hairline, visuallyHidden } from '../../../packages/ui/src/theme/mixins.ts';
import { color } from '../../../packages/ui/src/theme/theme.css.ts';
import { radius, weight } from '../../../packages/ui/src/theme/tokens.ts';

/** In pixels: the toolbar's large text is meant for the screen under review, and the tools must still fit around it. */
export const toolText = style({ fontSize: 13, lineHeight: 1.4, color: color.text });

export const card = style({ background: color.surface, border: hairline, borderRadius: radius.control });

export const quiet = style({ color: color.muted });

export const forScreenReaders = style(visuallyHidden);

export const eyebrow = style({ fontSize: 12, fontWeight: weight.strong, color: color.muted });

export const row = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 6 });

const compact = { minHeight: 26, padding: '3px 8px', gap: 4 };

export const button = style({
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 6,
  minWidth: 30,
  minHeight: 30,
  padding: '4px 10px',
  border: hairline,
  borderRadius: radius.small,
  background: color.surface,
  color: color.text,
  fontWeight: weight.medium,
  textAlign: 'start',
  textDecoration: 'none',
  cursor: 'pointer',
  selectors: {
    '&:hover': { borderColor: color.fieldBorder },
    '&[aria-disabled="true"]': { opacity: 0.45, cursor: 'default', borderColor: color.line },
    '&[data-icon-only]': { padding: 0 },
    '&[data-tone="primary"]': { background: color.accent, borderColor: color.accent, color: color.onAccent },
    '&[data-tone="primary"]:hover': { background: color.accentHover },
    '&[data-tone="move"]': { ...compact, background: color.accentSoft, color: color.accent },
    '&[data-tone="good"]': { ...compact, background: color.goodSoft, color: color.good },
    '&[data-tone="bad"]': { ...compact, background: color.dangerSoft, color: color.danger },
  },
});

export const glyph = style({ flexShrink: 0 });

export const select = style({
  width: '100%',
  minWidth: 0,
  height: 28,
  padding: '0 4px',
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: radius.small,
  background: color.surface,
  textOverflow: 'ellipsis',
});

export const segments = style({ display: 'flex', padding: 2, borderRadius: 10, background: color.sunken });

export const segment = style({
  position: 'relative',
  flexGrow: 1,
  padding: '4px 9px',
  borderRadius: radius.small,
  color: color.muted,
  fontWeight: weight.medium,
  textAlign: 'center',
  whiteSpace: 'nowrap',
  selectors: {
    '&:has(:checked)': { background: color.surface, color: color.text, outline: `1px solid ${color.fieldBorder}` },
    '&:has(:focus-visible)': focusRing,
  },
});

export const segmentInput = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  margin: 0,
  opacity: 0,
  cursor: 'pointer',
});
