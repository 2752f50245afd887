import type { ListQuery } from '@medcabinet/api';
import { ButtonLink, EmptyState, IconAdd, Page, ShowMore, Stack, Tabs, TextField } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { PersonSwitcher } from '../family/PersonSwitcher.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { useListAddress } from './list-address.ts';
import { tasksQuery } from './queries.ts';
import { TaskTable } from './TaskTable.tsx';

const TABS = [
  { id: 'all', label: 'Все' },
  { id: 'active', label: 'Активные' },
] as const;

function NoTasks({ query }: { query: ListQuery }) {
  if (query.search) {
    return (
      <EmptyState drawing="search" title="Ничего не нашлось">
        Попробуйте другое слово или номер консультации.
      </EmptyState>
    );
  }
  return (
    <EmptyState drawing="chat" title={query.activeOnly ? 'Активных консультаций нет' : 'Консультаций пока нет'}>
      Нажмите «Получить консультацию», выберите врача и удобное время. Переписка сохранится здесь.
    </EmptyState>
  );
}

export function TasksScreen() {
  const { query, change, searchText, setSearchText } = useListAddress();
  const tasks = useQuery(tasksQuery(useClient(), query));

  return (
    <Page
      title="Консультации"
      tools={<PersonSwitcher />}
      action={
        <ButtonLink href={paths.booking} icon={IconAdd}>
          Получить консультацию
        </ButtonLink>
      }
    >
      <Tabs
        label="Какие консультации показать"
        items={TABS}
        value={query.activeOnly ? 'active' : 'all'}
        onChange={(tab) => change({ activeOnly: tab === 'active' })}
        tools={<TextField type="search" label="Поиск" value={searchText} onChange={setSearchText} />}
      >
        <Stack>
          <Loaded query={tasks} skeleton={<TaskTable />}>
            {({ rows, total, hasMore }) =>
              rows.length === 0 ? (
                <NoTasks query={query} />
              ) : (
                <>
                  <TaskTable tasks={rows} />
                  {(hasMore || query.page > 1) && (
                    <ShowMore
                      shown={rows.length}
                      total={hasMore ? total : rows.length}
                      isPending={tasks.isPlaceholderData}
                      onPress={() => change({ page: query.page + 1 })}
                    />
                  )}
                </>
              )
            }
          </Loaded>
        </Stack>
      </Tabs>
    </Page>
  );
}
