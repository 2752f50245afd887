import { loadCredit, pollInterval, type Client } from '@medcabinet/api';
import { queryOptions } from '@tanstack/react-query';
import { TASKS_KEY } from '../tasks/queries.ts';

/** Kept under the tasks' key, because only a change to a task changes it. */
export const creditQuery = (client: Client) =>
  queryOptions({
    queryKey: [...TASKS_KEY, 'credit'],
    queryFn: () => loadCredit(client),
    refetchInterval: pollInterval,
  });
