import { assignVars, createContainer, globalStyle, style } from '@vanilla-extract/css';
import { card } from '../../layout/Card/Card.css.ts';
import { visuallyHidden } from '../../theme/mixins.ts';
import { lightPalette } from '../../theme/palette.ts';
import { color } from '../../theme/theme.css.ts';
import { space } from '../../theme/tokens.ts';

const widget = createContainer();

export const narrowWidget = `${widget} (max-width: 34rem)`;

export const frame = style([
  card,
  {
    position: 'relative',
    // A size container has no width of its own, and would collapse in a row or a start-aligned stack.
    width: '100%',
    gap: space[3],
    containerName: widget,
    containerType: 'inline-size',
    '@media': {
      print: {
        selectors: {
          '&&': {
            display: 'block',
            padding: 0,
            border: 0,
            containerType: 'normal',
            color: color.text,
            vars: assignVars(color, lightPalette),
          },
        },
      },
    },
  },
]);

export const header = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space[2],
  minHeight: '50px',
  marginTop: `-${space[2]}`,
});

export const title = style({ flex: '1 1 0', minWidth: 0, paddingBlock: space[2] });

export const screenOnly = style({ '@media': { print: { selectors: { '&&': { display: 'none' } } } } });

export const controls = style([screenOnly, { '@container': { [narrowWidget]: { order: 1, width: '100%' } } }]);

export const toggle = style([screenOnly, { marginRight: `-${space[2]}` }]);

export const toggleLabel = style({ '@container': { [`${widget} (max-width: 23rem)`]: visuallyHidden } });

globalStyle(`${controls} > [role="radiogroup"]`, { '@container': { [narrowWidget]: { width: '100%' } } });
