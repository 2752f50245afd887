import { Badge } from '../../display/Badge/Badge.tsx';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import type { DataTableProps } from './DataTable.tsx';

const STATUSES = {
  new: { tone: 'accent', children: 'Новая' },
  active: { tone: 'progress', children: 'В работе' },
  done: { tone: 'good', children: 'Завершена' },
  cancelled: { tone: 'neutral', children: 'Отменена' },
} as const;

export interface Consultation {
  id: number;
  status: keyof typeof STATUSES;
  date: string;
  service: string;
  request: string;
  unread?: number;
}

export const CONSULTATIONS: DataTableProps<Consultation> = {
  label: 'Консультации',
  rows: [
    {
      id: 1042,
      status: 'active',
      date: '10.03.2027',
      service: 'Терапевт',
      request: 'Третий день по утрам давление выше 140, к вечеру болит голова.',
      unread: 2,
    },
    {
      id: 1038,
      status: 'new',
      date: '09.03.2027',
      service: 'Педиатр',
      request: 'У сына сыпь на руках после нового крема.',
    },
    {
      id: 1017,
      status: 'done',
      date: '18.02.2027',
      service: 'Расшифровка анализов',
      request: 'Общий анализ крови, низкий гемоглобин.',
    },
    { id: 986, status: 'cancelled', date: '27.01.2027', service: 'Невролог', request: 'Немеют пальцы правой руки.' },
  ],
  columns: [
    { header: 'Номер', cell: ({ id }) => id },
    { header: 'Статус', place: 'corner', cell: ({ status }) => <StatusChip {...STATUSES[status]} /> },
    { header: 'Дата', cell: ({ date }) => date },
    { header: 'Услуга', place: 'title', cell: ({ service }) => service },
    { header: 'Суть запроса', place: 'paragraph', cell: ({ request }) => <Text maxLines={2}>{request}</Text> },
  ],
  rowKey: ({ id }) => id,
  rowHref: ({ id }) => `/tasks/${id}`,
  rowBadge: ({ unread = 0 }) => <Badge count={unread} label="Новых сообщений" />,
};
