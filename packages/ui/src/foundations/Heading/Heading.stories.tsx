import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Heading } from './Heading.tsx';

const meta = {
  title: 'Foundations/Heading',
  component: Heading,
  args: { level: 1, children: 'Здоровье' },
  parameters: {
    guide: {
      use: 'To title a page, a section or a card. Choose `level` by the outline, one level 1 to a page, and change only `size` when it has to look different.',
      accessibility: [
        'The level is independent of the size, so the outline never skips a level for the sake of looks.',
        'A long word breaks instead of widening the page.',
        'With a `ref` it can be focused from code but stays out of the tab order.',
      ],
    },
  },
} satisfies Meta<typeof Heading>;

export default meta;
type Story = StoryObj<typeof meta>;

export const PageTitle: Story = {};

export const SmallButHighInTheOutline: Story = {
  args: { level: 2, size: 'card', children: 'Давление' },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('heading', { level: 2 })).toHaveStyle({ fontWeight: '600' });
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Stack>
      <Heading level={1}>Консультация оториноларинголога</Heading>
      <Heading level={2}>Рекомендации врача</Heading>
      <Heading level={3}>Индекс здоровья</Heading>
    </Stack>
  ),
};
