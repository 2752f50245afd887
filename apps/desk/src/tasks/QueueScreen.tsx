import type { Client, DeskTask } from '@medcabinet/api';
import {
  failureOf,
  formatAppointment,
  formatPhone,
  formatTaskTime,
  isTaskClosed,
  TASK_KINDS,
  taskKindNames,
  taskStatusLook,
  type TaskKind,
} from '@medcabinet/domain';
import {
  Badge,
  DataTable,
  EmptyState,
  ErrorState,
  Page,
  Select,
  ShowMore,
  Stack,
  StatusChip,
  Tabs,
  Text,
  useTimeZone,
  type DataColumn,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { patientName } from './patient-name.ts';
import { queueQuery } from './queries.ts';

const TABS = [
  { id: 'open', label: 'Открытые' },
  { id: 'all', label: 'Все' },
] as const;

const KINDS: { value: TaskKind | 'any'; label: string }[] = [
  { value: 'any', label: 'Все виды' },
  { value: 'consultation', label: 'Консультации' },
  { value: 'question', label: 'Вопросы по услугам' },
  { value: 'support', label: 'Обращения в поддержку' },
];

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

const columnsIn = (timeZone: string): DataColumn<DeskTask>[] => [
  { header: 'Пациент', place: 'title', cell: (task) => patientName(task.patient) },
  { header: 'Время', cell: (task) => <Due task={task} timeZone={timeZone} /> },
  { header: 'Вид и услуга', cell: (task) => <Subject task={task} /> },
  { header: 'Суть запроса', place: 'paragraph', cell: (task) => <Text maxLines={2}>{task.description}</Text> },
  {
    header: 'Статус',
    place: 'corner',
    cell: (task) => <StatusChip tone={taskStatusLook(task).tone}>{taskStatusLook(task).label}</StatusChip>,
  },
];

export function QueueScreen({ client }: { client: Client }) {
  const [params, setParams] = useSearchParams();
  const tab = params.get('tab') === 'all' ? 'all' : 'open';
  const page = Math.max(1, Math.trunc(Number(params.get('page'))) || 1);
  const kind = TASK_KINDS.find((each) => each === params.get('kind'));
  const shown = { tab, kind: kind ?? 'any' } as const;
  const { data, error, refetch, isPlaceholderData } = useQuery(queueQuery(client, tab === 'open', page, kind));
  const columns = columnsIn(useTimeZone());

  return (
    <Page title="Очередь">
      <Tabs
        label="Какие записи показать"
        items={TABS}
        value={tab}
        onChange={(next) => setParams({ ...shown, tab: next })}
        tools={
          <Select
            label="Вид"
            isRequired
            options={KINDS}
            value={shown.kind}
            onChange={(next) => setParams({ ...shown, kind: next })}
          />
        }
      >
        <Stack>
          {error && <ErrorState message={failureOf(error).message} onRetry={() => void refetch()} />}
          {data?.rows.length === 0 ? (
            <EmptyState drawing="done" title="Записей нет">
              Новая запись появится здесь сама, обновлять страницу не нужно.
            </EmptyState>
          ) : (
            (data ?? !error) && (
              <DataTable
                label="Записи"
                columns={columns}
                rows={data?.rows ?? []}
                isLoading={!data}
                rowKey={({ id }) => id}
                rowHref={({ id }) => `/tasks/${id}`}
                rowBadge={({ unreadCount }) => <Badge count={unreadCount} label="Новых сообщений" />}
              />
            )
          )}
          {data && (data.hasMore || page > 1) && (
            <ShowMore
              shown={data.rows.length}
              total={data.total}
              isPending={isPlaceholderData}
              onPress={() => setParams({ ...shown, page: String(page + 1) }, { replace: true })}
            />
          )}
        </Stack>
      </Tabs>
    </Page>
  );
}
