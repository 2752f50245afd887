import { isLostConnection, learnCapabilities, type Client } from '@medcabinet/api';
import { failureOf, isTaskClosed, type Task } from '@medcabinet/domain';
import type { Query, QueryClient } from '@tanstack/react-query';

/** Raise it when the data of a kept query changes its shape. */
const VERSION = 1;

/** Only what it takes to enter a reading, mark a dose or write in a chat after a reload with no network. */
function isNeededOffline([subject, id, module, part]: readonly unknown[]): boolean {
  if (subject === 'diary') return module === 'MEDICINES' ? part === 'courses' : module === 'WOMAN_CALENDAR' && !part;
  if (subject === 'tasks') return typeof id === 'number' && !module;
  return (subject === 'profile' || subject === 'family') && !id;
}

function isWorthKeeping(queries: QueryClient, { queryKey: [subject, id, module], state: { data } }: Query): boolean {
  if (subject === 'tasks') return !isTaskClosed((data as Task).status);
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
    const data = session.readCopy(nameOf(query));
    // A failure stays, for the page to say that what it shows may be old.
    if (data) query.setState({ data, status: query.state.error ? 'error' : 'success' });
  }

  learnCapabilities(client).catch(() => undefined);
  const stops = [
    isSlow.subscribe(() => isSlow.get() && cache.getAll().forEach(restore)),
    cache.subscribe((event) => {
      const query = event.query as Query;
      if (event.type !== 'updated' || session.get().token !== token || !isNeededOffline(query.queryKey)) return;
      const { action } = event;
      if (action.type === 'error' && isLostConnection(failureOf(action.error))) restore(query);
      if (action.type !== 'success') return;
      session.writeCopy(
        nameOf(query),
        query.state.data && isWorthKeeping(queries, query) ? query.state.data : undefined,
      );
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
