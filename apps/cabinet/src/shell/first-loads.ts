import { useQueryClient, type Query, type QueryClient } from '@tanstack/react-query';
import { createContext, use, useMemo } from 'react';

/** After this long a page is shown as it is, with its skeletons. */
const PATIENCE_MS = 2000;

/** Stories turn it off, to show their loading states at once. */
export const WaitsForFirstLoads = createContext(true);

const isFirstLoad = (query: Query) =>
  query.state.data === undefined && query.state.fetchFailureCount === 0 && query.isActive();

/** Gives a function that calls `show` once nothing on the screen is being loaded for the first time. */
export function firstLoadsOf(queries: QueryClient) {
  // One request that hangs must not hold up every page that is opened meanwhile.
  const overdue = new WeakSet<Query>();
  const cache = queries.getQueryCache();
  const awaited = () =>
    cache.findAll({ fetchStatus: 'fetching', predicate: (query) => isFirstLoad(query) && !overdue.has(query) });

  return function wait(show: () => void) {
    let check: ReturnType<typeof setTimeout> | undefined;
    let frame = 0;
    const limit = setTimeout(() => {
      for (const query of awaited()) overdue.add(query);
      showIfLoaded();
    }, PATIENCE_MS);
    const unsubscribe = cache.subscribe(({ type }) => {
      if (type !== 'updated' && type !== 'observerRemoved') return;
      cancelCheck();
      // A reply is rendered in a timer of its own, and what it renders may ask for more.
      frame = requestAnimationFrame(() => (check = setTimeout(showIfLoaded)));
    });
    function cancelCheck() {
      cancelAnimationFrame(frame);
      clearTimeout(check);
    }
    function stop() {
      cancelCheck();
      clearTimeout(limit);
      unsubscribe();
    }
    function showIfLoaded() {
      if (awaited().length > 0) return;
      stop();
      show();
    }
    showIfLoaded();
    return stop;
  };
}

export function useFirstLoads() {
  const queries = useQueryClient();
  const isOn = use(WaitsForFirstLoads);
  return useMemo(() => (isOn ? firstLoadsOf(queries) : undefined), [isOn, queries]);
}
