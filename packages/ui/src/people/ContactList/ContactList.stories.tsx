import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { PhoneField } from '../../fields/PhoneField/PhoneField.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { ContactList, type ContactListProps } from './ContactList.tsx';

function Phones({ initial, ...props }: ContactListProps & { initial: string[] }) {
  const [phones, setPhones] = useState(initial);
  const rows = phones.map((phone, index) => ({
    key: String(index),
    content: (
      <PhoneField
        label={`Телефон ${index + 1}`}
        value={phone}
        onChange={(next) => setPhones(phones.with(index, next))}
      />
    ),
    removeLabel: `Удалить телефон ${index + 1}`,
    onRemove: () => setPhones(phones.toSpliced(index, 1)),
  }));
  return <ContactList {...props} rows={rows} onAdd={() => setPhones([...phones, ''])} />;
}

const meta = {
  title: 'Patterns/People/ContactList',
  component: ContactList,
  args: {
    label: 'Дополнительные телефоны',
    description: 'Не больше двух.',
    addLabel: 'Добавить телефон',
    fullText: 'Чтобы добавить ещё один, удалите ненужный.',
    max: 2,
    rows: [],
    onAdd: () => {},
  },
  parameters: {
    guide: {
      use: 'For a short list of phones or e-mail addresses in a form. For free words, use Tags.',
      keyboard: { 'Enter, Space': 'Adds a row or removes one.' },
      accessibility: [
        'A new row takes the focus; after a removal it goes to the add button.',
        'Each remove button names its contact.',
      ],
    },
  },
} satisfies Meta<typeof ContactList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ByKeyboard: Story = {
  render: (args) => <Phones {...args} initial={['79000000011']} />,
  play: async ({ canvas, userEvent }) => {
    canvas.getByRole('button', { name: 'Добавить телефон' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('textbox', { name: 'Телефон 2' })).toHaveFocus();
    await expect(canvas.getByText(/удалите ненужный/)).toBeVisible();
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(canvas.getAllByRole('listitem')).toHaveLength(1);
    await expect(canvas.getByRole('button', { name: 'Добавить телефон' })).toHaveFocus();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={8} align="start" column="wide">
      <Phones {...args} initial={[]} />
      <ContactList
        {...args}
        rows={[
          { key: 'saved', content: '+7(900)000-0011', removeLabel: 'Удалить +7(900)000-0011', onRemove: () => {} },
        ]}
      />
      <Phones {...args} initial={['79000000011', '375294911911']} />
    </Grid>
  ),
};
