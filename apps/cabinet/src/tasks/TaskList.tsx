import type { TaskKind } from '@medcabinet/domain';
import { Tabs, TextField, ViewToggle } from '@medcabinet/ui';
import { useListAddress, useSearchText } from './list-address.ts';
import { useListView } from './list-view.ts';
import { TaskRows } from './TaskRows.tsx';

const TABS = [
  { id: 'all', label: 'Все' },
  { id: 'favourite', label: 'Избранные' },
  { id: 'active', label: 'Активные' },
] as const;

/** Holds its own text, so that a key does not render the rows again. */
function Search() {
  const [text, setText] = useSearchText();
  return <TextField type="search" label="Поиск" value={text} onChange={setText} />;
}

/** The tabs, search and rows of one kind of task, for a page to wrap. */
export function TaskList({ kind }: { kind: TaskKind }) {
  const { query, change } = useListAddress();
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
          <Search />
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
