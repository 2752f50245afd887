import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { Form } from '../../fields/Form/Form.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { DialogField } from './DialogField.tsx';

const meta = {
  title: 'Patterns/People/DialogField',
  component: DialogField,
  args: { label: 'Телефон', value: '+7(900)000-0001', action: 'Изменить', onOpen: fn() },
  parameters: {
    guide: {
      use: 'For a value of a form that is changed in a dialog: a phone that needs a code, an address of several parts. Outside a form, use DescriptionList with an action.',
      keyboard: { 'Enter, Space': 'Opens the dialog, and never submits the form.' },
      accessibility: [
        'The button is named by the label, the value and the action.',
        'A long value wraps and is never cut.',
      ],
    },
  },
} satisfies Meta<typeof DialogField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const RefusedByServer: Story = {
  render: (args) => (
    <Form errors={{ phone: 'Номер занят' }} onSubmit={() => {}}>
      <DialogField {...args} name="phone" />
    </Form>
  ),
  play: async ({ args, canvas, userEvent }) => {
    const button = canvas.getByRole('button', { name: 'Телефон +7(900)000-0001 Изменить' });
    await expect(button).toHaveAccessibleDescription('Номер занят');
    await waitFor(() => expect(button).toHaveFocus());
    await userEvent.keyboard('{Enter}');
    await expect(args.onOpen).toHaveBeenCalledOnce();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <DialogField {...args} description="Новый номер нужно подтвердить кодом из СМС." />
      <DialogField {...args} label="Адрес" value={undefined} action="Указать" />
      <DialogField
        {...args}
        label="Почта"
        value="anna@example.org"
        action="Подтвердить"
        status={<StatusChip tone="warning">Не подтверждена</StatusChip>}
      />
      <DialogField
        {...args}
        label="Адрес"
        value="Тверская обл, г Вышний Волочёк, Казанский проспект, д. 52, кв. 17"
        error="Проверьте это поле"
      />
    </Grid>
  ),
};
