import { loadDeskFeedback, pollInterval, type Client, type LeftFeedback } from '@medcabinet/api';
import { dateInZone, failureOf, formatDate } from '@medcabinet/domain';
import {
  DataTable,
  EmptyState,
  ErrorState,
  Page,
  Rating,
  ShowMore,
  Stack,
  Tabs,
  Text,
  useTimeZone,
  type DataColumn,
} from '@medcabinet/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { TASKS_KEY } from '../tasks/queries.ts';

const TABS = [
  { id: 'all', label: 'Все' },
  { id: 'claims', label: 'Претензии' },
] as const;

function Notes({ claim, thanks }: LeftFeedback) {
  if (!claim && !thanks) return <Text tone="muted">Без текста</Text>;
  return (
    <Stack gap={1}>
      {claim && <Text tone="danger" maxLines={3}>{`Претензия: ${claim}`}</Text>}
      {thanks && <Text maxLines={3}>{`Благодарность: ${thanks}`}</Text>}
    </Stack>
  );
}

const columnsIn = (timeZone: string): DataColumn<LeftFeedback>[] => [
  { header: 'Пациент', place: 'title', cell: ({ patientName }) => patientName },
  { header: 'Дата', cell: ({ leftAt }) => formatDate(dateInZone(leftAt, timeZone)) },
  { header: 'Специалист', cell: ({ specialistName }) => specialistName },
  { header: 'Отзыв', place: 'paragraph', cell: (feedback) => <Notes {...feedback} /> },
  { header: 'Оценка', place: 'corner', cell: ({ rating }) => rating && <Rating value={rating} /> },
];

export function FeedbackScreen({ client }: { client: Client }) {
  const [params, setParams] = useSearchParams();
  const tab = params.get('tab') === 'claims' ? 'claims' : 'all';
  const page = Math.max(1, Math.trunc(Number(params.get('page'))) || 1);
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: [...TASKS_KEY, 'feedback', tab, page],
    queryFn: () => loadDeskFeedback(client, tab === 'claims', page),
    refetchInterval: pollInterval,
    placeholderData: keepPreviousData,
  });
  const columns = columnsIn(useTimeZone());

  return (
    <Page title="Отзывы">
      <Tabs label="Какие отзывы показать" items={TABS} value={tab} onChange={(next) => setParams({ tab: next })}>
        <Stack>
          {error && <ErrorState message={failureOf(error).message} onRetry={() => void refetch()} />}
          {data?.rows.length === 0 ? (
            <EmptyState drawing="chat" title={tab === 'claims' ? 'Претензий нет' : 'Отзывов пока нет'}>
              Пациент может оставить отзыв, когда консультация, вопрос или обращение завершены.
            </EmptyState>
          ) : (
            (data ?? !error) && (
              <DataTable
                label="Отзывы"
                columns={columns}
                rows={data?.rows ?? []}
                isLoading={!data}
                rowKey={({ taskId }) => taskId}
                rowHref={({ taskId }) => `/tasks/${taskId}`}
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
