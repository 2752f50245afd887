import type { Task, TaskKind } from '@medcabinet/domain';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { unreadQuery } from './queries.ts';

/** The tasks of these kinds that have unread messages, and how many messages that is. One poll serves every marker. */
export function useUnread(...kinds: TaskKind[]): { tasks: Task[]; count: number } {
  const tasks = useQuery(unreadQuery(useClient())).data?.filter(({ kind }) => kinds.includes(kind)) ?? [];
  return { tasks, count: tasks.reduce((sum, { unreadCount }) => sum + unreadCount, 0) };
}
