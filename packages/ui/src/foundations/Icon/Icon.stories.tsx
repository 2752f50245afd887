import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Text } from '../Text/Text.tsx';
import * as glyphs from './glyphs.ts';
import { Icon } from './Icon.tsx';

const meta = {
  title: 'Foundations/Icon',
  component: Icon,
  args: { glyph: glyphs.IconHealth },
  argTypes: { glyph: { options: Object.keys(glyphs), mapping: { ...glyphs }, control: 'select' } },
  parameters: {
    guide: {
      use: 'Beside words, to make them quicker to find. The exported glyphs are named for what they mean here; any other Lucide icon fits too. For something to press, use IconButton.',
      accessibility: [
        'An icon is hidden from a screen reader unless it has a `label`.',
        'It takes the colour and grows with the size of the text, in forced colours too.',
      ],
    },
  },
} satisfies Meta<typeof Icon>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Decorative: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.queryByRole('img')).toBeNull();
  },
};

export const WithAMeaningOfItsOwn: Story = {
  args: { glyph: glyphs.IconDone, tone: 'good', label: 'Принято' },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('img', { name: 'Принято' })).toBeVisible();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack gap={6}>
      <Inline>
        <Icon {...args} size="small" tone="muted" />
        <Icon {...args} tone="accent" />
        <Icon {...args} size="large" tone="danger" />
      </Inline>
      <Grid as="ul" column="narrow">
        {Object.entries(glyphs).map(([name, glyph]) => (
          <Inline key={name} as="li" wrap={false}>
            <Icon glyph={glyph} size="large" />
            <Text size="caption" tone="muted">
              {name}
            </Text>
          </Inline>
        ))}
      </Grid>
    </Stack>
  ),
};
