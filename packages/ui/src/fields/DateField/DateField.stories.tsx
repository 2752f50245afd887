import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { textDriver } from '../Field/field.driver.ts';
import { controlled, TODAY } from '../Field/field.fixtures.tsx';
import { DateField } from './DateField.tsx';

const meta = {
  title: 'Primitives/Dates/DateField',
  component: DateField,
  render: controlled(DateField),
  args: { label: 'Дата рождения', value: null, max: TODAY, onChange: fn() },
  parameters: {
    guide: {
      use: 'For a date that is known by heart. For one near today, use DatePicker. A two-digit year is never guessed at.',
      keyboard: { Digits: 'The dots appear by themselves.' },
      accessibility: [
        'It is one plain input, so it can be pasted into, dictated and autofilled.',
        'A day that does not exist is reported, never moved to the nearest one.',
      ],
    },
  },
} satisfies Meta<typeof DateField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Typed: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    for (const keys of ['05031961', '5.3.1961', '5,3,1961']) {
      await field.type(keys);
      await field.expectText('05.03.1961');
      await expect(args.onChange).toHaveBeenLastCalledWith('1961-03-05');
    }
  },
};

export const Pasted: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.paste('1961-03-05');
    await userEvent.tab();
    await field.expectText('05.03.1961');
  },
};

export const NoSuchDay: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.type('31021990{Tab}');
    await field.expectError('Такой даты нет');
    await expect(args.onChange).toHaveBeenLastCalledWith(null);
  },
};

export const HalfErased: Story = {
  args: { value: '1961-03-05' },
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await userEvent.type(field.input(), '{Backspace}{Backspace}{Tab}');
    await field.expectError('Введите дату полностью');
    await expect(args.onChange).toHaveBeenLastCalledWith(null);
  },
};

export const InTheFuture: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.type('11032027{Tab}');
    await field.expectError('Не позже 10.03.2027');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <DateField {...args} />
      <DateField {...args} value="1961-03-05" />
      <DateField {...args} value="2031-03-05" error="Не позже 10.03.2027" />
      <DateField {...args} value="1961-03-05" isDisabled />
    </Grid>
  ),
};
