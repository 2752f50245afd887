import type { Client } from '@medcabinet/api';
import { failureOf, TASK_KINDS, type TaskKind } from '@medcabinet/domain';
import {
  Badge,
  DataTable,
  EmptyState,
  ErrorState,
  Grid,
  Page,
  Select,
  ShowMore,
  Stack,
  Tabs,
  useTimeZone,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { NextSetupStep } from '../app/NextSetupStep.tsx';
import { SearchField } from '../app/SearchField.tsx';
import { memberQuery } from '../app/member.ts';
import { queueQuery } from './queries.ts';
import { queueColumns } from './queue-columns.tsx';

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

const SUBSETS = [
  { value: 'any', label: 'Все записи' },
  { value: 'unread', label: 'С новыми сообщениями' },
  { value: 'mine', label: 'Мои' },
  { value: 'unassigned', label: 'Ничьи' },
] as const;

export function QueueScreen({ client }: { client: Client }) {
  const [params, setParams] = useSearchParams();
  const tab = params.get('tab') === 'all' ? 'all' : 'open';
  const page = Math.max(1, Math.trunc(Number(params.get('page'))) || 1);
  const kind = TASK_KINDS.find((each) => each === params.get('kind'));
  const subset = SUBSETS.find(({ value }) => value === params.get('only'))?.value ?? 'any';
  const only = subset === 'any' ? undefined : subset;
  const search = params.get('search') ?? '';
  const { data, error, refetch, isPlaceholderData } = useQuery(
    queueQuery(client, { activeOnly: tab === 'open', page, kind, only, search }),
  );
  const isAdmin = useQuery(memberQuery(client)).data?.isAdmin;
  const columns = queueColumns(useTimeZone());

  const show = (name: string) => (value: string) => {
    const next = new URLSearchParams(params);
    next.delete('page');
    next.set(name, value);
    setParams(next, { replace: name === 'page' || name === 'search' });
  };

  const nothing =
    kind || only || search ? (
      <EmptyState drawing="search" title="Ничего не нашлось">
        Измените запрос или снимите фильтры.
      </EmptyState>
    ) : (
      <EmptyState drawing="done" title="Записей нет">
        Новая запись появится здесь сама, обновлять страницу не нужно.
      </EmptyState>
    );

  return (
    <Page title="Очередь">
      {isAdmin && <NextSetupStep client={client} />}
      <Tabs label="Какие записи показать" items={TABS} value={tab} onChange={show('tab')}>
        <Stack>
          <Grid gap={3}>
            <SearchField
              label="Поиск"
              placeholder="Пациент, номер или слова"
              value={search}
              onSearch={show('search')}
            />
            <Select label="Вид" isRequired options={KINDS} value={kind ?? 'any'} onChange={show('kind')} />
            <Select label="Показать" isRequired options={SUBSETS} value={subset} onChange={show('only')} />
          </Grid>
          {error && <ErrorState message={failureOf(error).message} onRetry={() => void refetch()} />}
          {data?.rows.length === 0
            ? nothing
            : (data ?? !error) && (
                <DataTable
                  label="Записи"
                  columns={columns}
                  rows={data?.rows ?? []}
                  isLoading={!data}
                  rowKey={({ id }) => id}
                  rowHref={({ id }) => `/tasks/${id}`}
                  rowBadge={({ unreadCount }) => <Badge count={unreadCount} label="Новых сообщений" />}
                />
              )}
          {data && (data.hasMore || page > 1) && (
            <ShowMore
              shown={data.rows.length}
              total={data.total}
              isPending={isPlaceholderData}
              onPress={() => show('page')(String(page + 1))}
            />
          )}
        </Stack>
      </Tabs>
    </Page>
  );
}
