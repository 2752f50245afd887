import { isTaskClosed, type CallEnding, type Instant } from '@medcabinet/domain';
import { eq, isNull } from 'drizzle-orm';
import { transact } from '../events/transact.ts';
import type { Services } from '../services.ts';
import { tasks, type TaskRow } from '../tasks/tables.ts';
import { finishCall, lockCall } from './call-changes.ts';
import { videoCalls, type CallRow } from './tables.ts';

const RING_MS = 60_000;
/** Long enough to reload the page on a slow phone and come back. */
const SILENCE_MS = 60_000;

const lastHeardFromBoth = (call: CallRow) => Math.min(call.patientSeenAt, call.staffSeenAt);

function overdueEnding(call: CallRow, status: TaskRow['status'], now: Instant, startedAt: Instant) {
  let ending: CallEnding | undefined;
  if (!call.patientSeat) {
    if (now - call.createdAt >= RING_MS || isTaskClosed(status)) ending = 'missed';
  } else if (now - Math.max(lastHeardFromBoth(call), startedAt) >= SILENCE_MS) {
    ending = call.connectedAt === null ? 'failed' : 'dropped';
  }
  return call.ending ? undefined : ending;
}

/**
 * Ends calls that rang out, and those that a side left without a word. Silence counts from `startedAt` at the earliest:
 * two people go on talking while the server restarts.
 */
export async function endOverdueCalls(services: Services, startedAt: Instant): Promise<void> {
  const live = await services.db
    .select({ call: videoCalls, status: tasks.status })
    .from(videoCalls)
    .innerJoin(tasks, eq(tasks.id, videoCalls.taskId))
    .where(isNull(videoCalls.endedAt));

  for (const { call, status } of live) {
    if (!overdueEnding(call, status, services.now(), startedAt)) continue;
    await transact(services, async (transaction) => {
      const locked = await lockCall(transaction, call.taskId, call.id);
      const ending = overdueEnding(locked.call, locked.task.status, transaction.now, startedAt);
      if (ending) await finishCall(transaction, locked, ending, lastHeardFromBoth(locked.call));
    });
  }
}

/** The chore. Nobody can be heard while the database is down, so silence counts afresh after a failed run too. */
export function watchCalls(services: Services): () => Promise<void> {
  let since = services.now();
  return () =>
    endOverdueCalls(services, since).catch((error: unknown) => {
      since = services.now();
      throw error;
    });
}
