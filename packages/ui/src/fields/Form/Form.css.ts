import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, space, typeScale, weight } from '../../theme/tokens.ts';

export const form = style({ display: 'flex', flexDirection: 'column', gap: space[5], minWidth: 0 });

export const summary = style({
  display: 'flex',
  gap: space[3],
  padding: `${space[3]} ${space[4]}`,
  border: '1px solid transparent',
  borderRadius: radius.control,
  background: color.dangerSoft,
  color: color.danger,
  outlineColor: color.danger,
});

export const summaryIcon = style({ display: 'flex', alignItems: 'center', height: '1.5rem' });

export const summaryText = style({ display: 'grid', gap: space[1], minWidth: 0, overflowWrap: 'anywhere' });

export const summaryTitle = style({ fontWeight: weight.strong });

export const summaryList = style({ ...typeScale.small, padding: 0, listStyle: 'none' });

export const summaryLink = style({
  display: 'block',
  padding: `${space[3]} 0`,
  color: 'inherit',
  textDecoration: 'none',
});

export const summaryLabel = style({
  fontWeight: weight.strong,
  textDecoration: 'underline',
  textUnderlineOffset: '0.2em',
});
