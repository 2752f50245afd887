import { formatShortName, formatTaskTime, type Task, type TaskKind } from '@medcabinet/domain';
import { Badge, DataTable, Text, useTimeZone, type DataColumn, type ViewToggleProps } from '@medcabinet/ui';
import { SECTIONS } from './sections.ts';
import { pathOfTask } from './task-path.ts';
import { TaskFavourite } from './TaskFavourite.tsx';
import { TaskStatusChip } from './TaskStatusChip.tsx';

const patientColumn: DataColumn<Task> = {
  header: 'Пациент',
  cell: ({ relative }) => (relative ? formatShortName(relative) : 'Вы'),
};

const favouriteColumn: DataColumn<Task> = {
  header: 'Избранное',
  place: 'action',
  cell: (task) => <TaskFavourite task={task} />,
};

interface TaskTableProps {
  kind: TaskKind;
  view: ViewToggleProps['value'];
  /** A skeleton stands in their place while they are absent. */
  tasks?: Task[];
}

export function TaskTable({ kind, view, tasks }: TaskTableProps) {
  const timeZone = useTimeZone();
  const columns: DataColumn<Task>[] = [
    { header: 'Номер', cell: (task) => task.id },
    { header: 'Статус', place: 'corner', cell: (task) => <TaskStatusChip status={task.status} kind={task.kind} /> },
    { header: 'Дата', cell: (task) => formatTaskTime(task, timeZone) },
    { header: 'Услуга', place: 'title', cell: (task) => task.serviceName },
    ...(tasks?.some((task) => task.relative) ? [patientColumn] : []),
    { header: 'Суть запроса', place: 'paragraph', cell: (task) => <Text maxLines={2}>{task.description}</Text> },
    favouriteColumn,
  ];
  return (
    <DataTable
      label={SECTIONS[kind].label}
      view={view}
      columns={columns}
      rows={tasks ?? []}
      isLoading={!tasks}
      rowKey={(task) => task.id}
      rowHref={pathOfTask}
      rowBadge={(task) => <Badge count={task.unreadCount} label="Новых сообщений" />}
    />
  );
}
