import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { textDriver } from '../Field/field.driver.ts';
import { controlled } from '../Field/field.fixtures.tsx';
import { CodeField } from './CodeField.tsx';

const meta = {
  title: 'Primitives/Fields/CodeField',
  component: CodeField,
  render: controlled(CodeField),
  args: { label: 'Код из СМС', value: '', length: 4, onChange: fn(), onComplete: fn() },
  parameters: {
    guide: {
      use: 'For a one-time code. The value is a string, so leading zeros survive.',
      keyboard: {
        Digits: 'Fill the cells. After a refusal, the first one starts a new code.',
        'Backspace, arrows': 'Edit as in any text field.',
      },
      accessibility: [
        'It is one input under the cells, so paste, SMS autofill and screen readers all work.',
        'The cell that takes the next key has the focus ring.',
      ],
    },
  },
} satisfies Meta<typeof CodeField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Typed: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.type('00427');
    await field.expectText('0042');
    await expect(args.onComplete).toHaveBeenCalledOnce();
    await expect(args.onComplete).toHaveBeenCalledWith('0042');
  },
};

export const Pasted: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.paste('#0427');
    await field.expectText('0427');
    await userEvent.paste('Код 9031 действует 5 минут');
    await expect(args.onComplete).toHaveBeenLastCalledWith('9031');
    await expect(args.onComplete).toHaveBeenCalledTimes(2);
  },
};

export const PastedTooLong: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.paste('123456');
    await userEvent.tab();
    await field.expectError('Введите 4 символа');
    await expect(args.onComplete).not.toHaveBeenCalled();
  },
};

export const RetypedAfterARefusal: Story = {
  args: { value: '1111', error: 'Неверный код' },
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await userEvent.type(field.input(), '0427');
    await expect(args.onComplete).toHaveBeenLastCalledWith('0427');
  },
};

export const UnknownLength: Story = {
  args: { length: undefined },
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.paste('# 004 271');
    await field.expectText('004271');
    await expect(args.onComplete).not.toHaveBeenCalled();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <CodeField {...args} description="Отправили на +7(900)000-0001" />
      <CodeField {...args} value="04" />
      <CodeField {...args} value="0427" error="Неверный код" />
      <CodeField {...args} value="0427" isDisabled />
      <CodeField {...args} value="042" length={6} />
      <CodeField {...args} value="004271" length={undefined} />
    </Grid>
  ),
};
