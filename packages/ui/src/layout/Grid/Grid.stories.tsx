import type { Meta, StoryObj } from '@storybook/react-vite';
import { placeholders } from '../Placeholder.fixtures.tsx';
import { Stack } from '../Stack/Stack.tsx';
import { Grid } from './Grid.tsx';

const meta = {
  title: 'Foundations/Layout/Grid',
  component: Grid,
  args: { children: placeholders('Пульс', 'Кислород', 'Вес', 'Сон') },
  argTypes: { children: { control: false } },
  parameters: {
    guide: {
      use: 'For cards or tiles of equal rank. Say how narrow a column may get, and the grid fits as many as there is room for.',
      accessibility: [
        'Columns are measured in rem, so large text gets fewer and wider ones.',
        'A column is never wider than its container, so nothing scrolls sideways.',
      ],
    },
  },
} satisfies Meta<typeof Grid>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Tiles: Story = {};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack gap={8}>
      <Grid {...args} gap={2} column="narrow" />
      <Grid {...args} gap={2} />
      <Grid {...args} gap={2} column="wide" />
    </Stack>
  ),
};
