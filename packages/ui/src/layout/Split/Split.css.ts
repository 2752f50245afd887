import { style } from '@vanilla-extract/css';
import { container } from '../flow.css.ts';

export const split = style([container, { display: 'flex', flexWrap: 'wrap' }]);

const part = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)' };

export const aside = style({ ...part, flex: '1 1 15rem' });

export const main = style({ ...part, flex: '2 1 31rem' });
