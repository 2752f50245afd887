import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { transact, type Transaction } from '../events/transact.ts';
import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';
import { bossOn } from './boss.ts';
import type { Job } from './job.ts';
import { putInQueue, queued, type Entry } from './queue.ts';

const DEFAULT_RETRY_DELAYS_MS = [5000, 60_000];

export interface Attempt {
  job: Job<object>;
  id: string;
  entry: Entry;
  /** How often its lease has run out, as it does when a job takes its instance down. Each time counts as an attempt. */
  lapses: number;
}

/** Leases up to `limit` due jobs of the kind, the oldest first. */
export async function beginAttempts(db: Database, job: Job<object>, limit: number): Promise<Attempt[]> {
  const leased = await bossOn(db).fetch<Entry>(job.name, { batchSize: limit, includeMetadata: true });
  return leased.map(({ id, data, retryCount }) => ({ job, id, entry: data, lapses: retryCount }));
}

/** False once another attempt has begun. pg-boss has a heartbeat of its own only in releases that need Node 22. */
export async function renewLease(db: Database, { job, id, lapses }: Attempt): Promise<boolean> {
  const renewed = await db
    .update(queued)
    .set({ state: 'active', startedOn: sql`now()` })
    .where(and(eq(queued.name, job.name), eq(queued.id, id), eq(queued.retryCount, lapses)))
    .returning({ id: queued.id });
  return renewed.length > 0;
}

export async function performAttempt(services: Services, attempt: Attempt, signal: AbortSignal): Promise<void> {
  const { job, id, entry, lapses } = attempt;
  const { payload } = entry;
  const earlier = entry.attempts + lapses;
  const delays = job.retryDelaysMs ?? DEFAULT_RETRY_DELAYS_MS;

  const end = (next?: (transaction: Transaction) => Promise<void>) =>
    transact(services, async (transaction) => {
      if (!(await renewLease(transaction.db, attempt))) return;
      await bossOn(transaction.db).deleteJob(job.name, id);
      await next?.(transaction);
    });
  const giveUp = () => end((transaction) => job.onFailure(payload, transaction));
  const putBack = (attempts: number, delayMs: number) =>
    end(({ db }) => putInQueue(db, job.name, { payload, attempts }, delayMs));

  if (earlier > delays.length) return giveUp();
  try {
    await job.run(payload, services, signal);
  } catch (error) {
    if (signal.aborted) return putBack(earlier, 0);
    logFault(`job ${job.name}`, error);
    const delay = delays[earlier];
    return delay === undefined ? giveUp() : putBack(earlier + 1, delay);
  }
  await end();
}
