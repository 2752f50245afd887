import { weekdayOf, type PlainDate } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { controlled, TODAY } from '../Field/field.fixtures.tsx';
import { calendarDriver } from './calendar.driver.ts';
import { Calendar } from './Calendar.tsx';

const isWeekend = (date: PlainDate) => weekdayOf(date) > 5;

const meta = {
  title: 'Primitives/Dates/Calendar',
  component: Calendar,
  render: controlled(Calendar),
  args: { label: 'День приёма', value: null, today: TODAY, onChange: fn() },
  parameters: {
    guide: {
      use: 'For choosing a day on the page itself. In a form, use DatePicker.',
      keyboard: {
        Arrows: 'Move by a day or a week.',
        'Page Up, Page Down': 'Move by a month; with Shift, by a year.',
        'Enter, Space': 'Chooses the day.',
      },
      accessibility: [
        'Each day is announced in full, with its weekday.',
        'Today has a ring and a chosen day a fill, so neither relies on colour.',
        'The month and the year can be chosen directly.',
      ],
    },
  },
} satisfies Meta<typeof Calendar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ByMouse: Story = {
  play: async ({ args, userEvent }) => {
    const calendar = calendarDriver(userEvent);
    await calendar.pick('15 марта 2027');
    await expect(args.onChange).toHaveBeenLastCalledWith('2027-03-15');
  },
};

export const ByKeyboard: Story = {
  args: { autoFocus: true },
  play: async ({ args, userEvent }) => {
    const calendar = calendarDriver(userEvent);
    await calendar.expectFocusOn('10 марта 2027');
    await userEvent.keyboard('{PageDown}');
    await calendar.expectFocusOn('10 апреля 2027');
    await userEvent.keyboard('{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith('2027-04-10');
  },
};

export const LongAgo: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const calendar = calendarDriver(userEvent);
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Год' }), '1961');
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Месяц' }), 'Май');
    await calendar.pick('9 мая 1961');
    await expect(args.onChange).toHaveBeenLastCalledWith('1961-05-09');
  },
};

export const ClosedDays: Story = {
  args: { min: TODAY, isUnavailable: isWeekend },
  play: async ({ args, userEvent }) => {
    const calendar = calendarDriver(userEvent);
    await calendar.pick('9 марта 2027');
    await calendar.pick('13 марта 2027');
    await expect(args.onChange).not.toHaveBeenCalled();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <Calendar {...args} value="2027-03-18" />
      <Calendar {...args} label="Рабочий день" min={TODAY} isUnavailable={isWeekend} />
    </Grid>
  ),
};
