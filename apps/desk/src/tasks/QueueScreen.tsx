import type { Client, DeskTask } from '@medcabinet/api';
import { failureOf, formatTaskTime, taskStatusLooks } from '@medcabinet/domain';
import {
  Badge,
  DataTable,
  EmptyState,
  ErrorState,
  Page,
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

const columnsIn = (timeZone: string): DataColumn<DeskTask>[] => [
  { header: 'На кого запись', place: 'title', cell: (task) => patientName(task.patient) },
  { header: 'Время', cell: (task) => formatTaskTime(task, timeZone) },
  { header: 'Услуга', cell: (task) => task.serviceName },
  { header: 'Суть запроса', place: 'paragraph', cell: (task) => <Text maxLines={2}>{task.description}</Text> },
  {
    header: 'Статус',
    place: 'corner',
    cell: ({ status }) => <StatusChip tone={taskStatusLooks[status].tone}>{taskStatusLooks[status].label}</StatusChip>,
  },
];

export function QueueScreen({ client }: { client: Client }) {
  const [params, setParams] = useSearchParams();
  const tab = params.get('tab') === 'all' ? 'all' : 'open';
  const page = Math.max(1, Math.trunc(Number(params.get('page'))) || 1);
  const { data, error, refetch, isPlaceholderData } = useQuery(queueQuery(client, tab === 'open', page));
  const columns = columnsIn(useTimeZone());

  return (
    <Page title="Очередь">
      <Tabs label="Какие консультации показать" items={TABS} value={tab} onChange={(next) => setParams({ tab: next })}>
        <Stack>
          {error && <ErrorState message={failureOf(error).message} onRetry={() => void refetch()} />}
          {data?.rows.length === 0 ? (
            <EmptyState drawing="done" title="Записей нет">
              Новая запись появится здесь сама, обновлять страницу не нужно.
            </EmptyState>
          ) : (
            (data ?? !error) && (
              <DataTable
                label="Консультации"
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
              onPress={() => setParams({ tab, page: String(page + 1) }, { replace: true })}
            />
          )}
        </Stack>
      </Tabs>
    </Page>
  );
}
