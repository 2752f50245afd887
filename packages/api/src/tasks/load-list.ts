import type * as z from 'zod/mini';
import { wireFilter, type ListQuery } from './list-query.ts';
import { MAX_TASKS_PER_REQUEST, type taskListInput } from './wire.ts';

export interface List<Row> {
  rows: Row[];
  total: number;
  hasMore: boolean;
}

const WIRE_SORTS = { id: 'id', unread: 'new_messages_client', appointment: 'appointment_at' } as const;

/** Every shown page is asked for afresh, so a poll neither repeats nor skips a row when a new one shifts the rest. */
export async function loadList<Row extends { id: number }>(
  query: ListQuery,
  request: (input: z.output<typeof taskListInput>) => Promise<{ data: Row[]; total: number }>,
): Promise<List<Row>> {
  const wanted = query.page * query.perPage;
  const rows = new Map<number, Row>();
  for (let first = 0; ; first += MAX_TASKS_PER_REQUEST) {
    const end = Math.min(wanted, first + MAX_TASKS_PER_REQUEST);
    const { data, total } = await request({
      filter: { ...wireFilter(query), ...(query.kind && { task_type: query.kind }) },
      sort: [WIRE_SORTS[query.sort], query.order],
      range: [first, end - 1],
    });
    for (const row of data) rows.set(row.id, row);
    if (end >= Math.min(wanted, total)) return { rows: [...rows.values()], total, hasMore: total > wanted };
  }
}
