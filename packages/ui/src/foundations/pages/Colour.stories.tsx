import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { Card } from '../../layout/Card/Card.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { brandAccents } from '../../theme/brand.ts';
import { CONTRAST_PAIRS } from '../../theme/contrast-pairs.fixtures.ts';
import { contrast } from '../../theme/contrast.ts';
import { darkPalette, lightPalette, type Palette } from '../../theme/palette.ts';
import { color } from '../../theme/theme.css.ts';
import { Text } from '../Text/Text.tsx';
import * as styles from './specimen.css.ts';

const TOKENS = Object.keys(lightPalette) as (keyof Palette)[];
const BRANDS = ['#1d4ed8', '#e11d48', '#ff7a00', '#ffe600', '#7c3aed', '#111111'];

const themeOf = (globals: Record<string, unknown>) => (globals.theme === 'dark' ? 'dark' : 'light');
const paletteOf = (globals: Record<string, unknown>) => (themeOf(globals) === 'dark' ? darkPalette : lightPalette);

/** Rounded down: a ratio must not look as if it reached a figure that it misses. */
const ratio = (ink: string, background: string) => `${(Math.floor(contrast(ink, background) * 10) / 10).toFixed(1)}:1`;

function Swatch({ name, note, look, sample }: { name: string; note: string; look: CSSProperties; sample?: string }) {
  return (
    <Inline as="li" wrap={false} gap={3}>
      <span className={styles.swatch} style={look} aria-hidden>
        {sample}
      </span>
      <div lang="en">
        <Text size="small" weight="medium">
          {name}
        </Text>
        <Text size="caption" tone="muted" numeric>
          {note}
        </Text>
      </div>
    </Inline>
  );
}

const meta = {
  title: 'Foundations/Colour',
  decorators: [
    (Story) => (
      <Card>
        <Grid as="ul" gap={3}>
          <Story />
        </Grid>
      </Card>
    ),
  ],
  parameters: {
    guide: {
      use: 'One accent marks what can be pressed or is chosen. Every other colour means a status, and always comes with a word or a shape. Each token is a CSS variable; switch the theme in the toolbar to see its other value.',
      accessibility: [
        'Text measures at least 5.4:1 and a field’s border 3.3:1, where WCAG asks for 4.5 and 3.',
        'The ratios on this page are computed from the tokens, and a unit test holds them for both themes and any brand colour.',
      ],
    },
  },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Tokens: Story = {
  tags: ['visual'],
  render: (_args, { globals }) => (
    <>
      {TOKENS.map((token) => (
        <Swatch
          key={token}
          name={color[token].slice('var('.length, -1)}
          note={paletteOf(globals)[token]}
          look={{ background: color[token] }}
        />
      ))}
    </>
  ),
};

export const Contrast: Story = {
  render: (_args, { globals }) => (
    <>
      {CONTRAST_PAIRS.map(({ ink, background, minimum }) => (
        <Swatch
          key={ink + background}
          name={`${ink} on ${background}`}
          note={`${ratio(paletteOf(globals)[ink], paletteOf(globals)[background])}, at least ${minimum}`}
          look={{
            background: color[background],
            color: color[ink],
            borderColor: ink === 'fieldBorder' ? color[ink] : undefined,
          }}
          sample={ink === 'fieldBorder' ? undefined : 'Аа'}
        />
      ))}
    </>
  ),
};

/** What `brandColor` makes of an operator's colour: the border is the colour as given, the fill is the accent. */
export const BrandColours: Story = {
  render: (_args, { globals }) => (
    <>
      {BRANDS.map((brand) => {
        const { accent, accentSoft, onAccent } = brandAccents(brand, themeOf(globals));
        return (
          <Swatch
            key={brand}
            name={`${brand} → ${accent}`}
            note={`${ratio(accent, accentSoft)} on its soft background`}
            look={{ background: accent, color: onAccent, border: `4px solid ${brand}` }}
            sample="Аа"
          />
        );
      })}
    </>
  ),
};
