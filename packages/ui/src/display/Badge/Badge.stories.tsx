import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Badge } from './Badge.tsx';

const meta = {
  title: 'Primitives/Display/Badge',
  component: Badge,
  args: { count: 3, label: 'Новых сообщений' },
  parameters: {
    guide: {
      use: 'A count of unread things beside the link that leads to them.',
      accessibility: ['The number is spoken with what it counts.', 'Zero shows and says nothing.'],
    },
  },
} satisfies Meta<typeof Badge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Unread: Story = {};

export const MoreThanNine: Story = {
  args: { count: 10 },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('9+')).toBeVisible();
    await expect(canvas.getByText('Новых сообщений: больше 9')).toBeInTheDocument();
  },
};

export const NothingToCount: Story = {
  render: () => (
    <>
      <Badge count={0} />
      <Badge count={Number.NaN} />
    </>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.queryByText(/Новых/)).not.toBeInTheDocument();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Inline>
      <Badge count={1} />
      <Badge count={9} />
      <Badge count={120} />
    </Inline>
  ),
};
