import { style, styleVariants } from '@vanilla-extract/css';
import { focusRing, toneColors, visuallyHidden } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, typeScale } from '../../theme/tokens.ts';

const paint = (value: string, names: (keyof typeof color)[]) => names.map((name) => [color[name], value] as const);

/** Browsers leave SVG paint alone in forced colours, so a drawing maps the theme to system colours itself. */
export const drawing = style({
  '@media': {
    [media.forcedColors]: {
      forcedColorAdjust: 'none',
      vars: Object.fromEntries([
        ...paint('CanvasText', ['text', 'muted', 'accent', 'good', 'warning', 'danger', 'progress']),
        ...paint('Canvas', [
          'surface',
          'sunken',
          'accentSoft',
          'goodSoft',
          'warningSoft',
          'dangerSoft',
          'progressSoft',
        ]),
        ...paint('GrayText', ['line', 'fieldBorder']),
      ]),
    },
  },
});

/** Sets the `currentColor` that marks are painted with. */
export const ink = styleVariants(toneColors, ({ strong }) => ({ color: strong }));

export const axisLabel = style({ ...typeScale.caption, fill: color.muted, fontVariantNumeric: 'tabular-nums' });

export const spoken = style(visuallyHidden);

/** Wears the focus ring of the hidden WalkInput that stands just before it. */
export const walked = style({ selectors: { 'input:focus-visible + &': focusRing } });
