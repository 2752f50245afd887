import { isLostConnection, type ListQuery } from '@medcabinet/api';
import { failureOf, type TaskKind } from '@medcabinet/domain';
import { ErrorState, ShowMore, Stack, Text, type ViewToggleProps } from '@medcabinet/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { readOpenTasks } from '../offline/open-tasks.ts';
import { NoTasks } from './NoTasks.tsx';
import { tasksQuery } from './queries.ts';
import { TaskTable } from './TaskTable.tsx';
import { UnreadElsewhere } from './UnreadElsewhere.tsx';
import { useRememberedList } from './way-back.ts';

interface TaskRowsProps {
  kind: TaskKind;
  query: ListQuery;
  view: ViewToggleProps['value'];
  onChange: (changes: Partial<ListQuery>) => void;
}

export function TaskRows({ kind, query, view, onChange }: TaskRowsProps) {
  const client = useClient();
  const queries = useQueryClient();
  const { data, error, isPlaceholderData, isFetching, refetch } = useQuery(tasksQuery(client, query));
  // When one more page fails to load, the pages before it stay.
  const list = data ?? queries.getQueryData(tasksQuery(client, { ...query, page: query.page - 1 }).queryKey);
  useRememberedList(list?.rows);

  if (!list && error) {
    const failure = failureOf(error);
    // An installed cabinet has no address bar, so these are the only way into a chat.
    const kept =
      isLostConnection(failure) && !query.search && !query.favouriteOnly
        ? readOpenTasks(client.session).filter((task) => task.kind === kind)
        : [];
    return (
      <>
        {kept.length > 0 && (
          <Stack>
            <Text tone="muted">
              Без связи видны только незавершённые, и данные могли устареть. Написать в чат можно и сейчас.
            </Text>
            <TaskTable kind={kind} view={view} tasks={kept} />
          </Stack>
        )}
        <ErrorState message={failure.message} detail={failure.detail} onRetry={() => void refetch()} />
      </>
    );
  }
  // Another tab's emptiness says nothing of this one.
  if (!list || (isPlaceholderData && list.rows.length === 0)) return <TaskTable kind={kind} view={view} />;

  const { rows, total, hasMore } = list;
  return (
    <Stack>
      {!query.search && <UnreadElsewhere kind={kind} shown={rows} />}
      {rows.length === 0 ? (
        <NoTasks
          kind={kind}
          query={query}
          onSearchEverywhere={() => onChange({ activeOnly: false, favouriteOnly: false })}
        />
      ) : (
        <TaskTable kind={kind} view={view} tasks={rows} />
      )}
      {(hasMore || query.page > 1) && (
        <ShowMore
          shown={rows.length}
          total={hasMore ? total : rows.length}
          isPending={isPlaceholderData || (!data && isFetching)}
          onPress={() => (data ? onChange({ page: query.page + 1 }) : void refetch())}
        />
      )}
      {error && (
        <Text size="small" tone={data ? 'muted' : 'danger'} align="center" role="status">
          {data
            ? 'Не удалось обновить: данные могли устареть.'
            : `Не удалось показать ещё. ${failureOf(error).message}`}
        </Text>
      )}
    </Stack>
  );
}
