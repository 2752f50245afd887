import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Grid } from '../Grid/Grid.tsx';
import { placeholders } from '../Placeholder.fixtures.tsx';
import { Stack } from './Stack.tsx';

const meta = {
  title: 'Foundations/Layout/Stack',
  component: Stack,
  args: { children: placeholders('Давление', 'Пульс', 'Температура тела') },
  argTypes: { children: { control: false } },
  parameters: {
    guide: {
      use: 'For anything that goes one under another. Components have no outer margins: the space between them is always their parent’s `gap`.',
      accessibility: [
        'The order on screen is the order in the markup.',
        'With `as="ul"` or `as="ol"` it is a list whose length a screen reader tells.',
      ],
    },
  },
} satisfies Meta<typeof Stack>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Stretched: Story = {};

export const AsAList: Story = {
  args: {
    as: 'ul',
    gap: 1,
    'aria-label': 'Показатели',
    children: ['Давление', 'Пульс'].map((name) => <li key={name}>{name}</li>),
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('list', { name: 'Показатели' }).children).toHaveLength(2);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={8}>
      <Stack {...args} gap={1} />
      <Stack {...args} gap={2} align="start" />
      <Stack {...args} gap={3} align="center" />
      <Stack {...args} gap={4} align="end" />
    </Grid>
  ),
};
