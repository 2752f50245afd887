import { style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { space, typeScale } from '../../theme/tokens.ts';

const ROOMY = '(min-width: 28rem)';

export const list = style({ containerType: 'inline-size', width: '100%' });

export const pair = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  columnGap: space[4],
  alignItems: 'baseline',
  paddingBlock: space[3],
  selectors: {
    '& + &': { borderTop: hairline },
    '&:first-child': { paddingTop: 0 },
    '&:last-child': { paddingBottom: 0 },
  },
  '@container': { [ROOMY]: { gridTemplateColumns: 'min(34%, 14rem) minmax(0, 1fr) auto' } },
});

export const label = style({
  ...typeScale.small,
  gridColumn: 1,
  color: color.muted,
  '@container': { [ROOMY]: typeScale.body },
});

export const value = style({
  gridColumn: '1 / -1',
  whiteSpace: 'pre-line',
  overflowWrap: 'anywhere',
  '@container': { [ROOMY]: { gridColumn: 2 } },
});

export const action = style({
  // Beside the label, so that a long value has the whole width under them.
  gridArea: '1 / 2',
  marginBlock: '-12px',
  marginRight: `-${space[3]}`,
  '@container': { [ROOMY]: { gridArea: '1 / 3' } },
});
