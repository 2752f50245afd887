import { globalStyle, style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { radius, space } from '../../theme/tokens.ts';
import { row } from '../media-row.css.ts';

export const list = style({
  display: 'grid',
  gap: space[1],
  gridTemplateColumns: 'minmax(0, 1fr)',
  margin: 0,
  padding: 0,
  listStyle: 'none',
});

export const framed = style({ border: hairline, borderRadius: radius.control, background: color.surface });

export const player = style({ minWidth: 0 });

export const problem = style({ padding: `${space[2]} ${space[3]}` });

globalStyle(`${framed} ${row}`, { border: 0, background: 'none' });

globalStyle(`${framed} > * + ${row}`, { borderTop: hairline, borderTopLeftRadius: 0, borderTopRightRadius: 0 });

const topCorners = `calc(${radius.control} - 1px) calc(${radius.control} - 1px) 0 0`;

export const opener = style({ display: 'block', borderRadius: topCorners, cursor: 'zoom-in' });

/** Its shape is fixed, so a chat does not jump when the picture arrives. */
export const picture = style({
  display: 'block',
  width: '100%',
  aspectRatio: '3 / 2',
  borderRadius: topCorners,
  background: color.sunken,
  objectFit: 'contain',
});
