import { emailProblem, type PlainDate } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useId, useState, type ComponentProps } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Checkbox } from '../Checkbox/Checkbox.tsx';
import { DateField } from '../DateField/DateField.tsx';
import { expectFocus, textDriver } from '../Field/field.driver.ts';
import { TODAY } from '../Field/field.fixtures.tsx';
import { PhoneField } from '../PhoneField/PhoneField.tsx';
import { TextField } from '../TextField/TextField.tsx';
import { Form } from './Form.tsx';

/** Answers each submit with `errors`, a moment later, as a server would. Its button stands outside the form. */
function Contacts({ onSubmit, errors, isPending }: ComponentProps<typeof Form>) {
  const id = useId();
  const [phone, setPhone] = useState('');
  const [email, setEmail] = useState('');
  const [birth, setBirth] = useState<PlainDate | null>(null);
  const [refused, setRefused] = useState<typeof errors>();

  function save() {
    onSubmit();
    setRefused(undefined);
    setTimeout(() => setRefused(errors));
  }

  return (
    <Stack gap={6}>
      <Form id={id} onSubmit={save} problems={{ email: emailProblem(email) }} errors={refused} isPending={isPending}>
        <PhoneField name="phone" label="Телефон" isRequired value={phone} onChange={setPhone} />
        <TextField name="email" label="Электронная почта" type="email" isRequired value={email} onChange={setEmail} />
        <DateField name="birth" label="Дата рождения" max={TODAY} value={birth} onChange={setBirth} />
      </Form>
      <Inline>
        <Button type="submit" form={id}>
          Сохранить
        </Button>
      </Inline>
    </Stack>
  );
}

const meta = {
  title: 'Primitives/Fields/Form',
  component: Form,
  render: (args) => <Contacts {...args} />,
  args: { onSubmit: fn(), children: null },
  parameters: {
    guide: {
      use: 'Wrap fields in it and give each a `name`. Required fields, phones, dates and numbers check themselves; pass any other rule in `problems`, and the server’s refusals in `errors`.\n\n```tsx\n<Form onSubmit={save} problems={{ email: emailProblem(email) }} errors={refused}>\n  <PhoneField name="phone" label="Телефон" isRequired value={phone} onChange={setPhone} />\n  <TextField name="email" label="Почта" type="email" value={email} onChange={setEmail} />\n  <Button type="submit">Сохранить</Button>\n</Form>\n```',
      keyboard: { Enter: 'Submits, or goes to the first field with a problem.' },
      accessibility: [
        'Nothing is called wrong while it is still being typed.',
        'After a failed submit or a server’s refusal, the first invalid field takes the focus.',
        'Several errors are also listed as links; one that belongs to no field is shown in the same summary.',
        'Required fields get an asterisk only where the form also has optional ones.',
      ],
    },
  },
} satisfies Meta<typeof Form>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Valid: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const submit = () => userEvent.click(canvas.getByRole('button', { name: 'Сохранить' }));
    const phone = textDriver(userEvent, 'Телефон');
    const email = textDriver(userEvent, 'Электронная почта');
    await phone.type('9000000001');
    await email.type('anna@example.org');
    await submit();
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};

export const ProblemShownAfterLeaving: Story = {
  play: async ({ canvas, userEvent }) => {
    const email = textDriver(userEvent, 'Электронная почта');
    await email.type('anna@');
    await expect(email.input()).toBeValid();
    await userEvent.tab();
    await email.expectError('Неверный формат');
    await expect(canvas.queryByRole('alert')).toBeNull();
  },
};

export const SubmittedEmpty: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const submit = () => userEvent.click(canvas.getByRole('button', { name: 'Сохранить' }));
    const phone = textDriver(userEvent, 'Телефон');
    const email = textDriver(userEvent, 'Электронная почта');
    await submit();
    await expectFocus(phone.input());
    await expect(args.onSubmit).not.toHaveBeenCalled();
    await userEvent.click(canvas.getByRole('link', { name: /Электронная почта/ }));
    await expectFocus(email.input());
    await phone.type('9000000001');
    await email.type('anna@example.org');
    await waitFor(() => expect(canvas.queryByRole('alert')).toBeNull());
  },
};

export const OptionalDateHalfTyped: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const submit = () => userEvent.click(canvas.getByRole('button', { name: 'Сохранить' }));
    const phone = textDriver(userEvent, 'Телефон');
    const email = textDriver(userEvent, 'Электронная почта');
    await phone.type('9000000001');
    await email.type('anna@example.org');
    const birth = textDriver(userEvent, 'Дата рождения');
    await birth.type('0503');
    await submit();
    await expectFocus(birth.input());
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

export const RefusedByTheServer: Story = {
  args: { errors: { email: 'Этот адрес уже занят' } },
  play: async ({ args, canvas, userEvent }) => {
    const submit = () => userEvent.click(canvas.getByRole('button', { name: 'Сохранить' }));
    const phone = textDriver(userEvent, 'Телефон');
    const email = textDriver(userEvent, 'Электронная почта');
    await phone.type('9000000001');
    await email.type('anna@example.org');
    await submit();
    await email.expectError('Этот адрес уже занят');
    await expectFocus(email.input());
    await userEvent.keyboard('a');
    await expect(email.input()).toBeValid();
    await submit();
    await email.expectError('Этот адрес уже занят');
    await expect(args.onSubmit).toHaveBeenCalledTimes(2);
  },
};

export const RefusalWithNoField: Story = {
  args: { errors: { card: 'Срок действия карты истёк' } },
  play: async ({ canvas, userEvent }) => {
    const submit = () => userEvent.click(canvas.getByRole('button', { name: 'Сохранить' }));
    const phone = textDriver(userEvent, 'Телефон');
    const email = textDriver(userEvent, 'Электронная почта');
    await phone.type('9000000001');
    await email.type('anna@example.org');
    await submit();
    const summary = await canvas.findByRole('alert');
    await expect(summary).toHaveTextContent('Срок действия карты истёк');
    await expectFocus(summary);
  },
};

export const ProblemOfADisabledField: Story = {
  render: (args) => (
    <Form {...args} problems={{ email: emailProblem('anna@') }}>
      <TextField name="email" label="Электронная почта" isDisabled value="anna@" onChange={fn()} />
      <Button type="submit">Сохранить</Button>
    </Form>
  ),
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};

export const Pending: Story = {
  args: { isPending: true },
  play: async ({ args, userEvent }) => {
    const phone = textDriver(userEvent, 'Телефон');
    const email = textDriver(userEvent, 'Электронная почта');
    await phone.type('9000000001');
    await email.type('anna@example.org');
    await userEvent.keyboard('{Enter}');
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

export const SubmittedTwiceAtOnce: Story = {
  render: (args) => (
    <Form {...args}>
      <Button type="submit">Сохранить</Button>
    </Form>
  ),
  play: async ({ args, canvas }) => {
    const { form } = canvas.getByRole<HTMLButtonElement>('button');
    form?.requestSubmit();
    form?.requestSubmit();
    await expect(args.onSubmit).toHaveBeenCalledOnce();
    await new Promise((resolve) => setTimeout(resolve));
    form?.requestSubmit();
    await expect(args.onSubmit).toHaveBeenCalledTimes(2);
  },
};

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  render: (args) => (
    <Form
      {...args}
      errors={{ card: 'Срок действия карты истёк', phone: 'Этот номер уже занят', email: 'Этот адрес уже занят' }}
    >
      <PhoneField name="phone" label="Телефон" isRequired value="79000000001" onChange={fn()} />
      <TextField name="email" label="Электронная почта" isRequired value="anna@example.org" onChange={fn()} />
      <DateField label="Дата рождения" value={null} onChange={fn()} />
      <Checkbox label="Присылать напоминания" value onChange={fn()} />
      <Inline>
        <Button type="submit">Сохранить</Button>
      </Inline>
    </Form>
  ),
};
