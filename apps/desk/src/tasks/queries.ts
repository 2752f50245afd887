import {
  defaultListQuery,
  loadDeskTask,
  loadDeskTasks,
  pollInterval,
  type Client,
  type QueueQuery,
} from '@medcabinet/api';
import { keepPreviousData, queryOptions } from '@tanstack/react-query';

export const TASKS_KEY = ['tasks'];

const PER_PAGE = 20;

export function queueQuery(client: Client, view: Partial<QueueQuery>) {
  const query = { ...defaultListQuery, perPage: PER_PAGE, ...view };
  return queryOptions({
    queryKey: [...TASKS_KEY, query],
    queryFn: () => loadDeskTasks(client, query),
    refetchInterval: pollInterval,
    placeholderData: keepPreviousData,
  });
}

export const taskQuery = (client: Client, id: number) =>
  queryOptions({
    queryKey: [...TASKS_KEY, id],
    queryFn: () => loadDeskTask(client, id),
    refetchInterval: pollInterval,
  });
