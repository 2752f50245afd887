import { formatDateTime, MOSCOW_ZONE, pressureMetric } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { adult, moment, pressureDiary } from '../diary.fixtures.ts';
import { ReadingList, type ReadingListProps, type ReadingRow } from './ReadingList.tsx';

const { assess, unit } = pressureMetric(adult);

const rows: ReadingRow[] = [{ at: moment(0, 11, 58), high: 185, low: 115 }, ...pressureDiary].map((reading, index) => ({
  key: reading.at,
  when: formatDateTime(reading.at, MOSCOW_ZONE),
  value: `${reading.high}/${reading.low} ${unit}`,
  assessment: assess?.(reading),
  pending: index === 0 ? 'Сохраняется' : undefined,
}));

function Deleting(args: ReadingListProps<ReadingRow>) {
  const [items, setItems] = useState(args.items);
  return (
    <Card>
      <ReadingList {...args} items={items} onDelete={(gone) => setItems(items.filter((item) => item !== gone))} />
    </Card>
  );
}

const meta = {
  title: 'Health/ReadingList',
  component: ReadingList<ReadingRow>,
  args: { label: 'Записи', items: rows, rowOf: (row) => row, onCorrect: fn() },
  render: (args) => <Deleting {...args} />,
  parameters: {
    guide: {
      use: 'For the entries behind a chart, each a time with its value, where they are corrected and deleted. It shows twenty at a time. A row with `isDeleted` keeps its place and offers «Вернуть».',
      accessibility: [
        "Each button's name says which value and time it acts on.",
        'A row that is being saved says so in words and has no actions.',
        'When a row goes, the focus stays in the list.',
      ],
    },
  },
} satisfies Meta<ReadingListProps<ReadingRow>>;

export default meta;

export const LongListWithOnePending: StoryObj<typeof meta> = {
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getAllByRole('listitem')).toHaveLength(20);
    await expect(canvas.queryByRole('button', { name: /185\/115/ })).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: /^Удалить.*10\.03\.2027/ }));
    await expect(canvas.getByRole('group', { name: 'Записи' })).toHaveFocus();
    await userEvent.click(canvas.getByRole('button', { name: 'Показать ещё' }));
    await expect(await canvas.findByText('Показано 40 из 67')).toBeVisible();
  },
};
