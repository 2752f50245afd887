import {
  loadAppointments,
  loadTask,
  loadTasks,
  loadUnreadTasks,
  pollInterval,
  type Client,
  type List,
  type ListQuery,
} from '@medcabinet/api';
import type { Task } from '@medcabinet/domain';
import { keepPreviousData, queryOptions, type QueryClient } from '@tanstack/react-query';

export const TASKS_KEY = ['tasks'];

const LISTS_KEY = [...TASKS_KEY, 'list'];

export const tasksQuery = (client: Client, query: ListQuery) =>
  queryOptions({
    queryKey: [...LISTS_KEY, query],
    queryFn: () => loadTasks(client, query),
    refetchInterval: pollInterval,
    placeholderData: keepPreviousData,
  });

export const taskQuery = (client: Client, id: number) =>
  queryOptions({ queryKey: [...TASKS_KEY, id], queryFn: () => loadTask(client, id), refetchInterval: pollInterval });

export const unreadQuery = (client: Client) =>
  queryOptions({
    queryKey: [...TASKS_KEY, 'unread'],
    queryFn: () => loadUnreadTasks(client),
    refetchInterval: pollInterval,
  });

export const appointmentsQuery = (client: Client) =>
  queryOptions({
    queryKey: [...TASKS_KEY, 'appointments'],
    queryFn: () => loadAppointments(client),
    refetchInterval: pollInterval,
  });

/** Shows a change that the server has accepted at once, even if the reload that follows fails. */
export function showSavedChange(queries: QueryClient, id: number, change: Partial<Task>): void {
  const changed = (task: Task) => (task.id === id ? { ...task, ...change } : task);
  queries.setQueryData<Task>([...TASKS_KEY, id], (task) => task && changed(task));
  queries.setQueriesData<List<Task>>(
    { queryKey: LISTS_KEY },
    (list) => list && { ...list, rows: list.rows.map(changed) },
  );
  void queries.invalidateQueries({ queryKey: TASKS_KEY });
}
