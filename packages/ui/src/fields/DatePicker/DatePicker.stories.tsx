import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { Opened } from '../../overlays/Popover/popover.fixtures.tsx';
import { calendarDriver } from '../Calendar/calendar.driver.ts';
import { expectFocus, textDriver } from '../Field/field.driver.ts';
import { controlled, TODAY } from '../Field/field.fixtures.tsx';
import { DatePicker } from './DatePicker.tsx';

const meta = {
  title: 'Primitives/Dates/DatePicker',
  component: DatePicker,
  render: controlled(DatePicker),
  args: { label: 'Дата анализа', value: null, today: TODAY, max: TODAY, onChange: fn() },
  parameters: {
    guide: {
      use: 'For a date near today. For a date of birth, DateField is quicker and lighter.',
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
} satisfies Meta<typeof DatePicker>;

export default meta;
type Story = StoryObj<typeof meta>;

export const PickedOverHalfADate: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    const calendar = calendarDriver(userEvent);
    await field.type('050');
    await calendar.open();
    await calendar.pick('5 марта 2027');
    await calendar.expectClosed();
    await field.expectText('05.03.2027');
    await expect(field.input()).toBeValid();
    await expectFocus(calendar.opener());
  },
};

export const TypedThenOpened: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    const calendar = calendarDriver(userEvent);
    await field.type('14022027{Tab}{Enter}');
    await calendar.expectFocusOn('14 февраля 2027');
    await userEvent.keyboard('{ArrowRight}{Enter}');
    await calendar.expectClosed();
    await expect(args.onChange).toHaveBeenLastCalledWith('2027-02-15');
  },
};

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <DatePicker {...args} error="Обязательно для заполнения" />
      <DatePicker {...args} value="2027-03-05" isDisabled />
      <Opened height={440}>
        <DatePicker {...args} value="2027-03-05" />
      </Opened>
    </Grid>
  ),
  play: ({ userEvent }) => calendarDriver(userEvent).expectOpen(),
};
