import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { FavouriteToggle } from './FavouriteToggle.tsx';

const meta = {
  title: 'Patterns/Tasks/FavouriteToggle',
  component: FavouriteToggle,
  args: { label: 'В избранном: консультация № 1042', value: false, onChange: fn() },
  parameters: {
    guide: {
      use: 'Marks a row or a page as a favourite. Show the new state at once, and put the old one back with a toast if saving fails.',
      keyboard: { 'Enter, Space': 'Sets or takes off the mark.' },
      accessibility: ['A toggle button whose name stays the same.', 'The star is filled as well as coloured.'],
    },
  },
} satisfies Meta<typeof FavouriteToggle>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Off: Story = {
  play: async ({ args, userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard(' ');
    await expect(args.onChange).toHaveBeenCalledWith(true);
  },
};

export const On: Story = {
  args: { value: true },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('button', { pressed: true })).toBeVisible();
  },
};
