import { createSession, readPolicy } from '@medcabinet/api';
import { createFailure, FailureError } from '@medcabinet/domain';
import { onlineManager, QueryClient } from '@tanstack/react-query';
import { afterEach, expect, test, vi } from 'vitest';
import { keepQueriesForOffline } from './kept-queries.ts';
import { readOpenTasks } from './open-tasks.ts';

const CALENDAR = ['diary', 1, 'WOMAN_CALENDAR'];
const never = () => new Promise(() => {});

function openCabinet(session, { isSlow = false, onLine = true, early = (_queries) => {} } = {}) {
  vi.stubGlobal('navigator', { onLine });
  const queries = new QueryClient({ defaultOptions: { queries: { ...readPolicy, gcTime: Infinity } } });
  const client = { session, config: {}, call: never, isSlow: { get: () => isSlow, subscribe: () => () => {} } };
  early(queries);
  keepQueriesForOffline(client, queries);
  return queries;
}

function signedIn() {
  const session = createSession({ name: 'test' });
  session.start('token');
  return session;
}

afterEach(() => {
  vi.unstubAllGlobals();
  onlineManager.setOnline(true);
});

test.each([
  [true, { isPregnant: true }],
  [false, undefined],
])('when the network hangs already (%s), a new read of a pregnancy begins from %o', (isSlow, expected) => {
  const session = signedIn();
  const before = openCabinet(session);
  before.setQueryData(['profile'], { id: 1 });
  before.setQueryData(CALENDAR, { isPregnant: true });

  const after = openCabinet(session, { isSlow });
  void after.prefetchQuery({ queryKey: CALENDAR, queryFn: never });
  expect(after.getQueryData(CALENDAR)).toEqual(expected);
});

test('a listed task opens with no network until it is seen closed', () => {
  const session = signedIn();
  const before = openCabinet(session);
  const task = (id, status) => ({ id, status });
  before.setQueryData(['tasks', 'list', {}], { rows: [task(1, 'new'), task(2, 'new'), task(3, 'cancelled')] });
  before.setQueryData(['tasks', 1], task(1, 'cancelled'));
  expect(readOpenTasks(session)).toEqual([task(2, 'new')]);

  const after = openCabinet(session, { isSlow: true });
  void after.prefetchQuery({ queryKey: ['tasks', 2], queryFn: never });
  expect(after.getQueryData(['tasks', 2])).toEqual(task(2, 'new'));
});

test('a cabinet opened offline takes the return of the network for a reconnection', () => {
  openCabinet(signedIn(), { onLine: false });
  const onChange = vi.fn();
  const stop = onlineManager.subscribe(onChange);
  onlineManager.setOnline(true);
  stop();
  expect(onChange.mock.calls).toEqual([[true]]);
});

test('a reply that came before the first render ended is kept, and a failure as early gets the copy', () => {
  const session = signedIn();
  openCabinet(session, { early: (queries) => queries.setQueryData(['profile'], { id: 1 }) });

  const failed = { status: 'error', error: new FailureError(createFailure('offline')) };
  const early = (queries) =>
    queries
      .getQueryCache()
      .build(queries, { queryKey: ['profile'] })
      .setState(failed);
  expect(openCabinet(session, { early }).getQueryData(['profile'])).toEqual({ id: 1 });
});
