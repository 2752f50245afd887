import { style } from '@vanilla-extract/css';
import { card } from '../../layout/Card/Card.css.ts';
import { hairline } from '../../theme/mixins.ts';
import { space } from '../../theme/tokens.ts';

const ROOMY = '(min-width: 42rem)';

export const frame = style([card, { containerType: 'inline-size' }]);

export const panel = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  '@container': {
    [ROOMY]: {
      gridTemplate: '"services face" auto "services members" 1fr / minmax(0, 1fr) 21rem',
      columnGap: space[8],
    },
  },
});

export const face = style({
  display: 'flex',
  flexDirection: 'column',
  gap: space[3],
  '@container': { [ROOMY]: { gridArea: 'face' } },
});

export const services = style({
  marginTop: space[5],
  '@container': { [ROOMY]: { gridArea: 'services', marginTop: 0 } },
});

export const members = style({
  marginTop: space[4],
  paddingTop: space[4],
  borderTop: hairline,
  '@container': { [ROOMY]: { gridArea: 'members', paddingTop: space[1], borderTop: 'none' } },
});
