import type { Task } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { setTaskFavorite, task, tasks } from './contract.ts';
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
export async function loadUnreadTasks(client: Client): Promise<Task[]> {
  const { rows } = await loadTasks(client, { ...defaultListQuery, sort: 'unread', perPage: 20 });
  return rows.filter((row) => row.unreadCount > 0);
}

/** Open consultations, earliest first. None where the back end does not tell their times. */
export async function loadAppointments(client: Client): Promise<Task[]> {
  if (!(await client.supports('appointment-details'))) return [];
  const open = { kind: 'consultation', activeOnly: true, sort: 'appointment', order: 'ASC', perPage: 50 } as const;
  return (await loadTasks(client, { ...defaultListQuery, ...open })).rows;
}

export async function setTaskFavourite(client: Client, id: number, isFavourite: boolean): Promise<void> {
  await client.call(setTaskFavorite, { id, is_favorite: isFavourite });
}
