import { style } from '@vanilla-extract/css';
import { space } from '../../theme/tokens.ts';

/** As high as a month of six weeks, so that the arrows stay under the finger when it opens upwards. */
export const sheet = style({ flex: 'none', minHeight: '372px', padding: space[2], outline: 0 });
