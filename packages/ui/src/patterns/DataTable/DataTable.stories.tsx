import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { CONSULTATIONS, type Consultation } from './DataTable.fixtures.tsx';
import { DataTable, type DataTableProps } from './DataTable.tsx';

const meta = {
  title: 'Patterns/DataTable',
  component: DataTable,
  args: { ...CONSULTATIONS },
  parameters: {
    guide: {
      use: 'For a list of records. It is a table from 44 rem of its own width and cards below that. With no rows, show an EmptyState instead.',
      keyboard: { Tab: 'Goes from row to row.', Enter: 'Opens the row.' },
      accessibility: [
        'It stays a table for a screen reader in every view, and the title cell is the row’s header.',
        'A row is one link and one tab stop, and the whole row takes a press.',
        'Nothing scrolls sideways.',
      ],
    },
  },
} satisfies Meta<DataTableProps<Consultation>>;

export default meta;
type Story = StoryObj<DataTableProps<Consultation>>;

export const Consultations: Story = {
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getAllByRole('columnheader')).toHaveLength(5);
    await userEvent.tab();
    const link = canvas.getByRole('link', { name: 'Терапевт' });
    await expect(link).toHaveFocus();
    const { x, y, height } = canvas.getByRole('cell', { name: '1042' }).getBoundingClientRect();
    await expect(document.elementFromPoint(x + 8, y + height / 2)).toBe(link);
  },
};

export const Tiles: Story = { args: { view: 'tiles' } };

export const Loading: Story = { args: { rows: [], isLoading: true } };

export const LongText: Story = {
  args: {
    rows: [
      {
        id: 1_204_518,
        status: 'done',
        date: '10.03.2027',
        service: 'Повторная консультация врача-оториноларинголога',
        request: 'Оченьдлинноеслово'.repeat(30),
        unread: 25,
      },
    ],
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack gap={6}>
      <DataTable {...args} />
      <DataTable {...args} label="Плитка" view="tiles" rows={args.rows.slice(0, 3)} />
      <DataTable {...args} rows={[]} isLoading />
    </Stack>
  ),
};
