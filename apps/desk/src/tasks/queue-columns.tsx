import type { DeskTask } from '@medcabinet/api';
import {
  formatAppointment,
  formatPhone,
  formatShortName,
  formatTaskTime,
  isTaskClosed,
  taskKindNames,
  taskStatusLook,
} from '@medcabinet/domain';
import { Stack, StatusChip, Text, type DataColumn } from '@medcabinet/ui';
import { patientName } from './patient-name.ts';

function Due({ task, timeZone }: { task: DeskTask; timeZone: string }) {
  const { callAt, callPhone, status } = task;
  const isOpen = !isTaskClosed(status);
  return (
    <Stack gap={0}>
      <Text>{isOpen && callAt ? formatAppointment(callAt, timeZone) : formatTaskTime(task, timeZone)}</Text>
      {isOpen && callPhone && (
        <Text size="small" tone="accent" weight="strong">
          Позвонить:{' '}
          <Text as="span" unbroken>
            {formatPhone(callPhone)}
          </Text>
        </Text>
      )}
    </Stack>
  );
}

function Subject({ task: { kind, serviceId, serviceName } }: { task: DeskTask }) {
  // A question about no one service is named after its kind already.
  if (kind === 'question' && serviceId === undefined) return serviceName;
  return (
    <Stack gap={0}>
      <Text>{taskKindNames[kind]}</Text>
      <Text size="small" tone="muted">
        {serviceName}
      </Text>
    </Stack>
  );
}

export const queueColumns = (timeZone: string): DataColumn<DeskTask>[] => [
  { header: 'Пациент', place: 'title', cell: (task) => patientName(task.patient) },
  { header: 'Время', cell: (task) => <Due task={task} timeZone={timeZone} /> },
  { header: 'Вид и услуга', cell: (task) => <Subject task={task} /> },
  { header: 'Суть запроса', place: 'paragraph', cell: (task) => <Text maxLines={2}>{task.description}</Text> },
  {
    header: 'Ведёт',
    cell: ({ specialist }) => (specialist ? formatShortName(specialist) : <Text tone="muted">Никто</Text>),
  },
  {
    header: 'Статус',
    place: 'corner',
    cell: (task) => <StatusChip tone={taskStatusLook(task).tone}>{taskStatusLook(task).label}</StatusChip>,
  },
];
