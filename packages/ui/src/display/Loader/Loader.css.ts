import { style, styleVariants } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { space } from '../../theme/tokens.ts';

const loader = style({ display: 'flex', alignItems: 'center', gap: space[3], color: color.accent });

const centred = style([
  loader,
  { flexDirection: 'column', justifyContent: 'center', padding: space[8], fontSize: '1.5rem', textAlign: 'center' },
]);

export const fill = styleVariants({
  line: [loader],
  section: [centred, { flex: 1 }],
  screen: [centred, { minHeight: '100dvh' }],
});
