import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { expectFocus, textDriver } from '../Field/field.driver.ts';
import { controlled } from '../Field/field.fixtures.tsx';
import { TextField } from './TextField.tsx';

const meta = {
  title: 'Primitives/Fields/TextField',
  component: TextField,
  render: controlled(TextField),
  args: { label: 'Фамилия', value: '', onChange: fn() },
  parameters: {
    guide: {
      use: 'For one line of text. Give `autoComplete` whenever the field asks about the patient. Numbers, dates, phones and codes have fields of their own.',
      keyboard: { Enter: 'Submits the surrounding Form.' },
      accessibility: [
        'The label is always visible; a placeholder never stands in for it.',
        'The hint and the error are the field’s description; an error is announced and has an icon as well as a colour.',
        'The text is 16 px, so a phone does not zoom in on focus.',
      ],
    },
  },
} satisfies Meta<typeof TextField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.type('Ёлкина');
    await expect(args.onChange).toHaveBeenLastCalledWith('Ёлкина');
  },
};

export const RequiredAndLeftEmpty: Story = {
  args: { isRequired: true },
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await userEvent.tab();
    await expect(field.input()).toBeValid();
    await userEvent.tab();
    await field.expectError('Обязательно для заполнения');
    await field.type('Ё');
    await expect(field.input()).toBeValid();
  },
};

export const CyrillicEmail: Story = {
  args: { label: 'Электронная почта', type: 'email' },
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.type('ivan@почта.рф');
    await expect(args.onChange).toHaveBeenLastCalledWith('ivan@почта.рф');
    await expect(field.input()).toHaveAttribute('inputmode', 'email');
  },
};

export const Search: Story = {
  args: { label: 'Поиск по документам', type: 'search', value: 'выписка' },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Очистить' }));
    await expect(args.onChange).toHaveBeenLastCalledWith('');
    await expectFocus(canvas.getByRole('searchbox'));
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <TextField {...args} description="Как в паспорте" />
      <TextField {...args} value="Константинопольская-Преображенская-Рождественская" />
      <TextField {...args} error="Обязательно для заполнения" />
      <TextField {...args} value="Ёлкина" isDisabled />
      <TextField {...args} label="Почта" type="email" placeholder="name@example.org" />
      <TextField {...args} label="Поиск" type="search" value="выписка" />
    </Grid>
  ),
};
