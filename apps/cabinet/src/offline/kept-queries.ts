import { isLostConnection, learnCapabilities, type Client, type List } from '@medcabinet/api';
import { failureOf, type Task } from '@medcabinet/domain';
import { onlineManager, type Query, type QueryClient } from '@tanstack/react-query';
import { keepOpenTasks, readOpenTasks } from './open-tasks.ts';

/** Raise it when the data of a kept query changes its shape. */
const VERSION = 1;

/** Only what it takes to enter a reading, mark a dose or write in a chat after a reload with no network. */
function isNeededOffline([subject, id, module, part]: readonly unknown[]): boolean {
  if (subject === 'diary') return module === 'MEDICINES' ? part === 'courses' : module === 'WOMAN_CALENDAR' && !part;
  if (subject === 'tasks') return typeof id === 'number' && !module;
  return (subject === 'profile' || subject === 'family') && !id;
}

function isWorthKeeping(queries: QueryClient, { queryKey: [subject, id, module], state: { data } }: Query): boolean {
  if (subject !== 'diary') return true;
  // An observed person may end the grant, and nothing of theirs must then be left here.
  const isOwn = ['profile', 'family']
    .flatMap((key) => queries.getQueryData<{ id: number }>([key]) ?? [])
    .some((each) => each.id === id);
  // Of the calendar only a pregnancy matters: it lowers the pressure at which advice becomes urgent.
  return isOwn && (module === 'MEDICINES' || (data as { isPregnant: boolean }).isPregnant);
}

/** A copy stands in only while the server is silent, so nothing begins from old values when it could have new ones. */
export function keepQueriesForOffline(client: Client, queries: QueryClient): () => void {
  const { session, isSlow } = client;
  const { token } = session.get();
  const cache = queries.getQueryCache();
  const nameOf = ({ queryKey }: Query) => `${VERSION}.${queryKey.join('.')}`;

  function restore(query: Query) {
    if (query.state.data !== undefined || !isNeededOffline(query.queryKey)) return;
    const [subject, id] = query.queryKey;
    const data =
      subject === 'tasks' ? readOpenTasks(session).find((task) => task.id === id) : session.readCopy(nameOf(query));
    // A failure stays, for the page to say that what it shows may be old.
    if (data) query.setState({ data, status: query.state.error ? 'error' : 'success' });
  }

  function keep(query: Query) {
    const [subject, id] = query.queryKey;
    const { data } = query.state;
    if (subject === 'tasks' && id === 'list') return keepOpenTasks(session, (data as List<Task>).rows);
    if (!isNeededOffline(query.queryKey)) return;
    if (subject === 'tasks') keepOpenTasks(session, [data as Task]);
    else session.writeCopy(nameOf(query), data && isWorthKeeping(queries, query) ? data : undefined);
  }

  // The library assumes that a page begins online, and would not take the network's return for a change.
  onlineManager.setOnline(navigator.onLine);
  learnCapabilities(client).catch(() => undefined);
  // Requests that began during the first render may have ended already.
  for (const query of cache.getAll()) {
    const { status, error } = query.state;
    if (status === 'success') keep(query);
    else if (isSlow.get() || (error && isLostConnection(failureOf(error)))) restore(query);
  }
  const stops = [
    isSlow.subscribe(() => isSlow.get() && cache.getAll().forEach(restore)),
    cache.subscribe((event) => {
      const query = event.query as Query;
      if (event.type !== 'updated' || session.get().token !== token) return;
      const { action } = event;
      // A read that begins on a network already known to hang does not wait out its own timeout.
      if (action.type === 'fetch' && isSlow.get()) restore(query);
      if (action.type === 'error' && isLostConnection(failureOf(action.error))) restore(query);
      if (action.type === 'success') keep(query);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
