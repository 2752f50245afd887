import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { textDriver } from '../Field/field.driver.ts';
import { controlled } from '../Field/field.fixtures.tsx';
import { DecimalField } from './DecimalField.tsx';

const meta = {
  title: 'Primitives/Fields/DecimalField',
  component: DecimalField,
  render: controlled(DecimalField),
  args: { label: 'Температура', value: null, unit: '°C', min: 30, max: 45, fractionDigits: 1, onChange: fn() },
  parameters: {
    guide: {
      use: 'For a measurement. Set `min` and `max` to what is possible, not to what is healthy: an alarming reading must still be saved.',
      keyboard: { 'Comma, full stop': 'Either starts the fraction.' },
      accessibility: [
        'Arrow keys and the wheel never change the value by accident.',
        'The unit is part of the description.',
        'Nothing is clamped or rounded behind the patient’s back.',
      ],
    },
  },
} satisfies Meta<typeof DecimalField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const CommaOrFullStop: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    for (const keys of ['36,6', '36.6']) {
      await field.type(keys);
      await field.expectText(keys);
      await expect(args.onChange).toHaveBeenLastCalledWith(36.6);
    }
    await userEvent.clear(field.input());
    await expect(args.onChange).toHaveBeenLastCalledWith(null);
  },
};

export const Impossible: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.type('366{Tab}');
    await field.expectError('Не больше 45 °C');
    await field.expectText('366');
  },
};

export const NotANumber: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.type('36,6,{Tab}');
    await field.expectError('Введите число');
    await expect(args.onChange).toHaveBeenLastCalledWith(null);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <DecimalField {...args} />
      <DecimalField {...args} value={36.6} />
      <DecimalField {...args} value={366} error="Не больше 45 °C" />
      <DecimalField {...args} label="Верхнее давление" unit="мм рт. ст." value={128} isDisabled />
    </Grid>
  ),
};
