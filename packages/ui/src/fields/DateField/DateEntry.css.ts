import { style } from '@vanilla-extract/css';
import { input } from '../Field/Field.css.ts';

/** Large text gives way a little on a small phone, rather than hide the end of the value. */
export const longInput = style([input, { fontSize: 'min(1rem, max(16px, 5.3vw))' }]);
