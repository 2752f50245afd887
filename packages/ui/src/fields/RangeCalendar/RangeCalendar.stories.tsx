import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { calendarDriver } from '../Calendar/calendar.driver.ts';
import { controlled, TODAY } from '../Field/field.fixtures.tsx';
import { RangeCalendar } from './RangeCalendar.tsx';

const meta = {
  title: 'Primitives/Dates/RangeCalendar',
  component: RangeCalendar,
  render: controlled(RangeCalendar),
  args: { label: 'Период', value: null, today: TODAY, onChange: fn() },
  parameters: {
    guide: {
      use: 'For choosing a period on the page itself. In a form, use DateRangePicker.',
      keyboard: {
        Arrows: 'Move by a day or a week.',
        'Page Up, Page Down': 'Move by a month; with Shift, by a year.',
        'Enter, Space': 'Chooses the day.',
        Escape: 'Drops a half-chosen period.',
      },
      accessibility: [
        'Each day is announced in full, with its weekday.',
        'Today has a ring and a chosen day a fill, so neither relies on colour.',
        'The month and the year can be chosen directly.',
        'Both ends take a plain press; dragging is optional.',
      ],
    },
  },
} satisfies Meta<typeof RangeCalendar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ChosenBackwards: Story = {
  play: async ({ args, userEvent }) => {
    const calendar = calendarDriver(userEvent);
    await calendar.pick('9 марта 2027');
    await expect(args.onChange).not.toHaveBeenCalled();
    await calendar.pick('2 марта 2027');
    await expect(args.onChange).toHaveBeenLastCalledWith({ start: '2027-03-02', end: '2027-03-09' });
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <RangeCalendar {...args} value={{ start: '2027-03-04', end: '2027-03-17' }} />
      <RangeCalendar {...args} label="Прошедшие дни" max={TODAY} value={{ start: '2027-03-08', end: '2027-03-08' }} />
    </Grid>
  ),
};
