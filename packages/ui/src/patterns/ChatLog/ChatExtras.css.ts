import { style } from '@vanilla-extract/css';
import { space } from '../../theme/tokens.ts';

export const choices = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: space[2],
  marginTop: space[1],
  overflowWrap: 'anywhere',
});

export const person = style({ minWidth: 0, overflowWrap: 'anywhere' });

export const offered = style({ justifySelf: 'end', overflowWrap: 'anywhere' });
