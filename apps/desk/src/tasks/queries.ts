import {
  defaultListQuery,
  loadDeskTask,
  loadDeskTasks,
  pollInterval,
  type Client,
  type ListQuery,
} from '@medcabinet/api';
import { keepPreviousData, queryOptions } from '@tanstack/react-query';

export const TASKS_KEY = ['tasks'];

const PER_PAGE = 20;

/** Open tasks stand in the order they fall due; the archive starts with the newest. */
export function queueQuery(client: Client, activeOnly: boolean, page: number, kind?: ListQuery['kind']) {
  const order = activeOnly ? ({ sort: 'appointment', order: 'ASC' } as const) : {};
  const query: ListQuery = { ...defaultListQuery, ...order, activeOnly, kind, page, perPage: PER_PAGE };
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
