import { countUnreadMessages, loadTask, loadTasks, pollInterval, type Client, type ListQuery } from '@medcabinet/api';
import { keepPreviousData, queryOptions } from '@tanstack/react-query';

export const TASKS_KEY = ['tasks'];

export const tasksQuery = (client: Client, query: ListQuery) =>
  queryOptions({
    queryKey: [...TASKS_KEY, 'list', query],
    queryFn: () => loadTasks(client, query),
    refetchInterval: pollInterval,
    placeholderData: keepPreviousData,
  });

export const taskQuery = (client: Client, id: number) =>
  queryOptions({ queryKey: [...TASKS_KEY, id], queryFn: () => loadTask(client, id), refetchInterval: pollInterval });

export const unreadQuery = (client: Client) =>
  queryOptions({
    queryKey: [...TASKS_KEY, 'unread'],
    queryFn: () => countUnreadMessages(client),
    refetchInterval: pollInterval,
  });
