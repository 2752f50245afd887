import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, space } from '../../theme/tokens.ts';

export const composer = style({
  display: 'flex',
  flexDirection: 'column',
  gap: space[2],
  borderRadius: radius.control,
  selectors: { '&[data-drop-target]': { outline: `2px dashed ${color.accent}`, outlineOffset: space[1] } },
});

/** Ten files must not push the conversation off a phone's screen. */
export const tray = style({
  position: 'relative',
  display: 'grid',
  gap: space[2],
  maxHeight: '30dvh',
  overflowY: 'auto',
});

export const files = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 22rem), 1fr))',
  gap: space[2],
  margin: 0,
  padding: 0,
  listStyle: 'none',
});

export const row = style({ display: 'flex', alignItems: 'flex-end', gap: space[2] });

const box = {
  gridArea: '1 / 1',
  maxHeight: 'min(10.5rem, 30dvh)',
  padding: `9px ${space[4]}`,
  border: `1px solid ${color.fieldBorder}`,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
} as const;

/** An unseen copy of the text shares the grid cell and sets its height, so the field grows with no measuring. */
export const grower = style({
  display: 'grid',
  flex: 1,
  gridTemplateColumns: 'minmax(0, 1fr)',
  '::after': { ...box, content: 'attr(data-text) " "', overflow: 'hidden', visibility: 'hidden' },
});

export const input = style({
  ...box,
  margin: 0,
  borderRadius: '22px',
  outlineOffset: '-1px',
  background: color.surface,
  resize: 'none',
  scrollbarWidth: 'thin',
  '::placeholder': { color: color.muted, opacity: 1 },
  selectors: { '&[aria-invalid="true"]': { borderColor: color.danger } },
});
