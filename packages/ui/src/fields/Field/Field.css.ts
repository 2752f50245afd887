import { style } from '@vanilla-extract/css';
import { visuallyHidden } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, motion, radius, size, space, typeScale, weight } from '../../theme/tokens.ts';

export const field = style({ position: 'relative', display: 'flex', flexDirection: 'column', minWidth: 0 });

export const label = style({
  alignSelf: 'flex-start',
  maxWidth: '100%',
  marginBottom: space[2],
  fontSize: '0.9375rem',
  lineHeight: 1.35,
  fontWeight: weight.medium,
  selectors: {
    // Where every field is required, marking each tells nothing.
    [`form:has([data-optional]) ${field}:not([data-optional]) > &::after`]: {
      content: ['"\\a0*"', '"\\a0*" / ""'],
      color: color.danger,
    },
  },
});

const note = style({
  ...typeScale.small,
  display: 'flex',
  gap: space[1],
  marginTop: space[1],
  overflowWrap: 'anywhere',
});

export const description = style([note, { color: color.muted }]);

export const error = style([note, { color: color.danger, fontWeight: weight.medium }]);

export const errorIcon = style({ display: 'flex', alignItems: 'center', height: '1.25rem' });

const FOCUSED = '&:is(:focus-visible, :has(:is(input, textarea, [role="spinbutton"]):focus), [data-open] > *)';

/** The bordered box of every typed or picked value. */
export const box = style({
  display: 'flex',
  alignItems: 'center',
  width: '100%',
  minHeight: size.control,
  padding: 0,
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: radius.control,
  background: color.surface,
  color: color.text,
  transition: `border-color ${motion.quick}`,
  selectors: {
    '&:hover': { borderColor: color.text },
    [FOCUSED]: { borderColor: color.accent, outline: `2px solid ${color.accent}`, outlineOffset: '-1px' },
    [`${field}[data-invalid] > &`]: { borderColor: color.danger, outlineColor: color.danger },
    [`${field}[data-disabled] > &`]: {
      borderColor: color.line,
      background: color.sunken,
      color: color.muted,
      cursor: 'default',
      '@media': { [media.forcedColors]: { borderColor: 'GrayText', color: 'GrayText' } },
    },
  },
});

export const input = style({
  flex: 1,
  alignSelf: 'stretch',
  width: '100%',
  minWidth: 0,
  padding: `${space[2]} ${space[4]}`,
  border: 0,
  borderRadius: 'inherit',
  outline: 0,
  background: 'transparent',
  textOverflow: 'ellipsis',
  selectors: {
    '&:not(:first-child)': { paddingLeft: space[3] },
    '&:not(:last-child)': { paddingRight: space[1] },
    '&::placeholder': { color: color.muted, opacity: 1 },
    '&::-ms-reveal': { display: 'none' },
    '&::-webkit-search-cancel-button': { display: 'none' },
  },
});

export const figures = style({ fontVariantNumeric: 'tabular-nums' });

const adornment = style({ display: 'flex', flex: 'none', alignItems: 'center', color: color.muted });

export const leading = style([adornment, { paddingLeft: space[4] }]);

export const trailing = style([adornment, { padding: `0 ${space[4]} 0 ${space[1]}` }]);

export const hiddenLabel = style(visuallyHidden);
