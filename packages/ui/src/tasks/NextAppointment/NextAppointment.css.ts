import { style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, radius, space, typeScale, weight } from '../../theme/tokens.ts';

export const card = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space[3]} ${space[6]}`,
  padding: `${space[4]} ${space[5]}`,
  border: hairline,
  borderRadius: radius.card,
  background: `linear-gradient(100deg, ${color.accentSoft}, ${color.surface} 38%)`,
  overflowWrap: 'anywhere',
  '@media': { [media.phone]: { padding: space[4], background: color.surface } },
});

export const when = style({ flex: '1 1 15rem', minWidth: 0 });

export const heading = style({ ...typeScale.small, color: color.accent, fontWeight: weight.strong });

export const time = style({ ...typeScale.section, marginBlock: '2px', fontWeight: weight.bold });

export const who = style({ display: 'grid', flex: '1 1 14rem', gap: space[1], minWidth: 0 });

export const action = style({ display: 'grid', '@media': { [media.phone]: { flexGrow: 1 } } });
