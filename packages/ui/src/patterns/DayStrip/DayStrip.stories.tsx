import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { TODAY } from '../cabinet.fixtures.ts';
import { MONTH_AHEAD } from './DayStrip.fixtures.ts';
import { DayStrip } from './DayStrip.tsx';

const meta = {
  title: 'Patterns/DayStrip',
  component: DayStrip,
  args: { days: MONTH_AHEAD, today: TODAY, value: TODAY, onChange: fn() },
  render: function Controlled(args) {
    const [value, setValue] = useState(args.value);
    return <DayStrip {...args} value={value} onChange={setValue} />;
  },
  parameters: {
    guide: {
      use: 'For choosing a day within about a month, usually above a SlotPicker. For a far date, use DatePicker.',
      keyboard: {
        'Left, Right': 'Chooses the previous or next free day, turning the page when needed.',
        Tab: 'Goes through the paging buttons to the chosen day.',
      },
      accessibility: [
        'The days are one radio group; each is named in full, with «сегодня» for today.',
        'A day with no free time is struck through as well as dimmed.',
        'The chosen day, or else the first free one, is scrolled into view.',
      ],
    },
  },
} satisfies Meta<typeof DayStrip>;

export default meta;
type Story = StoryObj<typeof meta>;

export const MonthAhead: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('radio', { name: /13\sмарта, суббота/ }));
    await userEvent.keyboard('{ArrowRight}');
    await expect(canvas.getByRole('radio', { name: /15\sмарта/ })).toBeChecked();
  },
};

export const Paging: Story = {
  play: async ({ canvas, userEvent }) => {
    const previous = canvas.getByRole('button', { name: 'Предыдущие дни' });
    await expect(previous).toHaveAttribute('aria-disabled', 'true');
    await userEvent.click(canvas.getByRole('button', { name: 'Следующие дни' }));
    await waitFor(() => expect(previous).toHaveAttribute('aria-disabled', 'false'));
  },
};

export const ChosenDayInTheNextMonth: Story = {
  args: { value: '2027-04-08' },
  play: async ({ canvas }) => {
    await expect(await canvas.findByText(/апрель/i)).toBeVisible();
  },
};

export const NoFreeDays: Story = {
  args: { value: null, days: MONTH_AHEAD.map(({ date }) => ({ date, isEnabled: false })) },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack>
      <DayStrip {...args} value="2027-03-11" />
      <DayStrip {...args} label="День приёма" days={MONTH_AHEAD.slice(20)} value={null} />
    </Stack>
  ),
};
