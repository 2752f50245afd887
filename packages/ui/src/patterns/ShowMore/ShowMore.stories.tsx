import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { ShowMore } from './ShowMore.tsx';

const meta = {
  title: 'Patterns/ShowMore',
  component: ShowMore,
  args: { shown: 6, total: 14, onPress: fn() },
  parameters: {
    guide: {
      use: 'Under a list that loads a page at a time.',
      keyboard: { 'Enter, Space': 'Loads the next page.' },
      accessibility: [
        'The new count is announced.',
        'When the last page removes the button, the focus moves to the count.',
      ],
    },
  },
} satisfies Meta<typeof ShowMore>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ToTheLastPage: Story = {
  render: function Paged(args) {
    const [shown, setShown] = useState(args.shown);
    return <ShowMore {...args} shown={shown} onPress={() => setShown(Math.min(shown + 6, args.total))} />;
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Показать ещё' }));
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByText('Показано 14 из 14')).toHaveFocus();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid align="start">
      <ShowMore {...args} />
      <ShowMore {...args} isPending />
      <ShowMore {...args} shown={14} />
    </Grid>
  ),
};
