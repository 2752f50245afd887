import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconClock } from '../../foundations/Icon/glyphs.ts';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { placeholders } from '../Placeholder.fixtures.tsx';
import { Stack } from '../Stack/Stack.tsx';
import { Inline } from './Inline.tsx';

const meta = {
  title: 'Foundations/Layout/Inline',
  component: Inline,
  args: { children: placeholders('День', 'Неделя', 'Месяц') },
  argTypes: { children: { control: false } },
  parameters: {
    guide: {
      use: 'For a row of buttons or chips, or a title with an action opposite. It wraps by default; turn `wrap` off for an icon or avatar beside text.',
      accessibility: [
        'A row wraps instead of scrolling sideways, at 320 px and with large text.',
        'The order on screen is the order in the markup.',
      ],
    },
  },
} satisfies Meta<typeof Inline>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Row: Story = {};

export const IconBesideText: Story = {
  render: () => (
    <Inline wrap={false}>
      <Icon glyph={IconClock} />
      <Text>Время указано по Владивостоку, это на семь часов позже, чем в Москве.</Text>
    </Inline>
  ),
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack>
      <Inline {...args} />
      <Inline {...args} justify="center" />
      <Inline {...args} justify="end" />
      <Inline {...args} justify="between" />
      <Inline>{placeholders('Терапевт', 'Кардиолог', 'Оториноларинголог', 'Педиатр', 'Невролог')}</Inline>
    </Stack>
  ),
};
