import type { QueryClient } from '@tanstack/react-query';
import { CARDS_KEY } from '../cards/queries.ts';
import { TASKS_KEY } from '../tasks/queries.ts';
import { AVAILABILITY_KEY } from './queries.ts';

/** After any attempt to book, move or cancel, since even one that failed may have taken effect. */
export function reloadAfterChange(queries: QueryClient): void {
  // Dropped, not just marked stale: a time that has gone must not be offered again while the list reloads.
  queries.removeQueries({ queryKey: AVAILABILITY_KEY });
  for (const queryKey of [TASKS_KEY, CARDS_KEY]) void queries.invalidateQueries({ queryKey });
}
