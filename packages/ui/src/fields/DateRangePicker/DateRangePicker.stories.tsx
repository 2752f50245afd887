import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { Opened } from '../../overlays/Popover/popover.fixtures.tsx';
import { calendarDriver } from '../Calendar/calendar.driver.ts';
import { textDriver } from '../Field/field.driver.ts';
import { controlled, TODAY } from '../Field/field.fixtures.tsx';
import { DateRangePicker } from './DateRangePicker.tsx';

const meta = {
  title: 'Primitives/Dates/DateRangePicker',
  component: DateRangePicker,
  render: controlled(DateRangePicker),
  args: { label: 'Период', value: null, today: TODAY, max: TODAY, onChange: fn() },
  parameters: {
    guide: {
      use: 'For the period of a report or a filter.',
      keyboard: {
        Digits: 'Type it; the dots appear by themselves.',
        'Tab, then Enter': 'Opens the calendar.',
        Escape: 'Closes the calendar.',
      },
      accessibility: [
        'The calendar is optional: everything can be typed.',
        'The focus goes to the chosen day, and back to the button afterwards.',
      ],
    },
  },
} satisfies Meta<typeof DateRangePicker>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Picked: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    const calendar = calendarDriver(userEvent);
    await calendar.open();
    await calendar.pick('2 марта 2027');
    await calendar.pick('9 марта 2027');
    await calendar.expectClosed();
    await field.expectText('02.03.2027 – 09.03.2027');
  },
};

export const Typed: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.type('0203202709032027');
    await expect(args.onChange).toHaveBeenLastCalledWith({ start: '2027-03-02', end: '2027-03-09' });
  },
};

export const Reversed: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.type('0903202702032027{Tab}{Tab}');
    await field.expectError('Конец периода раньше его начала');
    await expect(args.onChange).toHaveBeenLastCalledWith(null);
  },
};

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <DateRangePicker {...args} error="Обязательно для заполнения" />
      <Opened height={440}>
        <DateRangePicker {...args} value={{ start: '2027-03-02', end: '2027-03-09' }} />
      </Opened>
    </Grid>
  ),
  play: ({ userEvent }) => calendarDriver(userEvent).expectOpen(),
};
