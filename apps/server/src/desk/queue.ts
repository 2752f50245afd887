import type { InputOf, operations } from '@medcabinet/api/contract';
import { SLOT_MINUTES } from '@medcabinet/domain';
import { and, eq, gt, isNull, or, sql } from 'drizzle-orm';
import type { Call } from '../calls/endpoint.ts';
import { slotsOf } from '../database/prepared.ts';
import { tasks } from '../tasks/tables.ts';
import { listTasks } from '../tasks/task-list.ts';
import { unreadCount } from '../tasks/task-views.ts';
import { toDeskTask } from '../tasks/wire.ts';

/** Something with no time of its own has been due since it was sent. */
const dueAt = sql`coalesce(${tasks.startsAt}, ${tasks.callAt}, ${tasks.createdAt})`;

export function listQueue({ only, ...input }: InputOf<typeof operations.deskTasks>, { db, caller, now }: Call) {
  const inMinutes = (minutes: number) => new Date(now() + minutes * 60_000).toISOString();
  const values = { callerId: caller.accountId, soon: inMinutes(SLOT_MINUTES), lately: inMinutes(-SLOT_MINUTES) };
  const { callerId, soon, lately } = slotsOf<typeof values>();

  const hasUnread = gt(unreadCount(db, caller), 0);
  const where =
    only && { mine: eq(tasks.specialistId, callerId), unassigned: isNull(tasks.specialistId), unread: hasUnread }[only];

  const isWaiting = or(hasUnread, and(eq(tasks.status, 'new'), sql`${dueAt} <= ${soon}`));
  // First those who wait for an answer, then what is under way or to come, and last what only needs closing.
  const urgency = sql`case when ${isWaiting} then 0 when ${dueAt} > ${lately} then 1 else 2 end`;
  const order = input.filter?.is_active && !input.sort ? [urgency, dueAt] : [];
  return listTasks(db, caller, input, toDeskTask, { name: `queue ${only} ${order.length}`, values, where, order });
}
