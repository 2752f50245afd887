import { formatShortName, formatTaskTime, type Task } from '@medcabinet/domain';
import { Badge, DataTable, Text, useTimeZone, type DataColumn } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';
import { TaskStatusChip } from './TaskStatusChip.tsx';

const patientColumn: DataColumn<Task> = {
  header: 'Пациент',
  cell: ({ relative }) => (relative ? formatShortName(relative) : 'Вы'),
};

export function TaskTable({ tasks }: { tasks?: Task[] }) {
  const timeZone = useTimeZone();
  const columns: DataColumn<Task>[] = [
    { header: 'Номер', cell: (task) => task.id },
    { header: 'Статус', place: 'corner', cell: (task) => <TaskStatusChip status={task.status} /> },
    { header: 'Дата', cell: (task) => formatTaskTime(task, timeZone) },
    { header: 'Услуга', place: 'title', cell: (task) => task.serviceName },
    ...(tasks?.some((task) => task.relative) ? [patientColumn] : []),
    { header: 'Суть запроса', place: 'paragraph', cell: (task) => <Text maxLines={2}>{task.description}</Text> },
  ];
  return (
    <DataTable
      label="Консультации"
      columns={columns}
      rows={tasks ?? []}
      isLoading={!tasks}
      rowKey={(task) => task.id}
      rowHref={(task) => paths.task(task.id)}
      rowBadge={(task) => <Badge count={task.unreadCount} label="Новых сообщений" />}
    />
  );
}
