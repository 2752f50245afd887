import type { TaskKind } from '@medcabinet/domain';
import { Tabs, TextField, ViewToggle } from '@medcabinet/ui';
import { useListAddress } from './list-address.ts';
import { useListView } from './list-view.ts';
import { TaskRows } from './TaskRows.tsx';

const TABS = [
  { id: 'all', label: 'Все' },
  { id: 'favourite', label: 'Избранные' },
  { id: 'active', label: 'Активные' },
] as const;

/** The tabs, search and rows of one kind of task, for a page to wrap. */
export function TaskList({ kind }: { kind: TaskKind }) {
  const { query, change, searchText, setSearchText } = useListAddress();
  const view = useListView();
  const tab = query.favouriteOnly ? 'favourite' : query.activeOnly ? 'active' : 'all';

  return (
    <Tabs
      label="Что показать"
      items={TABS}
      value={tab}
      onChange={(next) => change({ activeOnly: next === 'active', favouriteOnly: next === 'favourite' })}
      tools={
        <>
          <TextField type="search" label="Поиск" value={searchText} onChange={setSearchText} />
          <ViewToggle {...view} />
        </>
      }
    >
      <TaskRows
        kind={kind}
        query={{ ...query, activeOnly: tab === 'active', kind }}
        view={view.value}
        onChange={change}
      />
    </Tabs>
  );
}
