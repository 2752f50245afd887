import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { controlled } from '../Field/field.fixtures.tsx';
import { PasswordField } from './PasswordField.tsx';

const meta = {
  title: 'Primitives/Fields/PasswordField',
  component: PasswordField,
  render: controlled(PasswordField),
  args: { label: 'Пароль', value: '', onChange: fn() },
  parameters: {
    guide: {
      use: 'For a password, old or new. The value is never trimmed, and pasting is allowed.',
      keyboard: { 'Tab, then Enter or Space': 'Shows or hides the password.' },
      accessibility: [
        'The button’s name says what it will do.',
        'Caps Lock is reported in words.',
        'Spell checking is off, so a shown password is sent to no dictionary service.',
      ],
    },
  },
} satisfies Meta<typeof PasswordField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ShownAndHidden: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const input = canvas.getByLabelText('Пароль');
    await userEvent.type(input, ' тихий вечер ');
    await expect(args.onChange).toHaveBeenLastCalledWith(' тихий вечер ');
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(input).toHaveAttribute('type', 'text');
    await userEvent.click(canvas.getByRole('button', { name: 'Скрыть пароль' }));
    await expect(input).toHaveAttribute('type', 'password');
  },
};

export const CapsLockOn: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Пароль'), '{CapsLock}A');
    await expect(canvas.getByText(/Включены заглавные буквы/)).toBeVisible();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <PasswordField {...args} description="Не меньше 8 символов" />
      <PasswordField {...args} value="тихий вечер" />
      <PasswordField {...args} value="вечер" error="Неверный логин или пароль" />
      <PasswordField {...args} value="тихий вечер" isDisabled />
    </Grid>
  ),
};
