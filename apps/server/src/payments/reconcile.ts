import { and, eq, gt, lte, or } from 'drizzle-orm';
import type { Services } from '../services.ts';
import { HOUR_MS, settleOrKeep } from './settle.ts';
import { payments } from './tables.ts';

const BATCH = 500;
const AT_ONCE = 8;
const RECHECK_PENDING_MS = 30_000;
const WATCH_ABANDONED_MS = 7 * 24 * HOUR_MS;

/** Asks the provider about open payments, the longest unasked first, in case a notification or a reply was lost. */
export async function reconcilePayments(services: Services): Promise<void> {
  const now = services.now();
  const isPendingDue = and(eq(payments.status, 'pending'), lte(payments.checkedAt, now - RECHECK_PENDING_MS));
  const isAbandonedDue = and(
    eq(payments.status, 'abandoned'),
    lte(payments.checkedAt, now - HOUR_MS),
    gt(payments.createdAt, now - WATCH_ABANDONED_MS),
  );
  const due = await services.db
    .select()
    .from(payments)
    .where(or(isPendingDue, isAbandonedDue))
    .orderBy(payments.checkedAt, payments.id)
    .limit(BATCH);

  const queue = due.values();
  async function work() {
    for (const payment of queue) await settleOrKeep(services, payment);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}
