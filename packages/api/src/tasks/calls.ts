import type { Task } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { task, tasks } from './contract.ts';
import { defaultListQuery, type ListQuery } from './list-query.ts';
import { loadList, type List } from './load-list.ts';
import { toTask } from './wire.ts';

export async function loadTasks(client: Client, query: ListQuery): Promise<List<Task>> {
  const list = await loadList(query, (input) => client.call(tasks, input, { headers: client.config.headers.taskList }));
  return { ...list, rows: list.rows.map((row) => toTask(row, client.config)) };
}

export async function loadTask(client: Client, id: number): Promise<Task> {
  return toTask(await client.call(task, { id }), client.config);
}

/** Exact up to 20 chats with unread messages, which is more than a badge that stops at «9+» can show. */
export async function countUnreadMessages(client: Client): Promise<number> {
  const { rows } = await loadTasks(client, { ...defaultListQuery, sort: 'unread', perPage: 20 });
  return rows.reduce((sum, row) => sum + row.unreadCount, 0);
}
