import { inArray, sql } from 'drizzle-orm';
import { integer, jsonb, pgSchema, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { Database } from '../database/database.ts';
import { bossOn } from './boss.ts';
import { jobs } from './tables.ts';

export const LEASE_MS = 30_000;
/** We count the attempts and give up ourselves, so that `onFailure` shares a transaction with the job's removal. */
const NEVER_GIVE_UP = 1_000_000;

export interface Entry {
  payload: object;
  /** How many were made before the job was last put in the queue. */
  attempts: number;
}

/** The part of pg-boss's own table that we read, or change to renew a lease. */
export const queued = pgSchema('pgboss').table('job', {
  id: uuid().notNull(),
  name: text().notNull(),
  data: jsonb().$type<Entry>().notNull(),
  state: text().notNull(),
  retryCount: integer().notNull(),
  startAfter: timestamp({ withTimezone: true }).notNull(),
  startedOn: timestamp({ withTimezone: true }),
});

/** Every job that is waiting or running, as a subquery with the columns of `jobs`. A backup stores it in that table's place. */
export const pendingJobs = `(
  select (row_number() over ())::integer as id, * from (
    select kind, payload, attempts, due_at from jobs
    union all
    select name, data -> 'payload', (data ->> 'attempts')::integer, start_after::timestamptz(3) from pgboss.job
  ) as pending
)`;

export async function putInQueue(db: Database, kind: string, entry: Entry, delayMs = 0): Promise<void> {
  const id = await bossOn(db).send(kind, entry, {
    // Not the present: pg-boss would pass over a job that it is asked for within the same tick of the clock.
    startAfter: delayMs > 0 ? delayMs / 1000 : new Date(0),
    expireInSeconds: LEASE_MS / 1000,
    retryLimit: NEVER_GIVE_UP,
  });
  if (id === null) throw new Error(`Jobs of the kind ${kind} have no queue`);
}

/** Makes a queue for each kind that lacks one, and moves in the jobs that a backup or an earlier release has left. */
export async function openQueues(database: Database, kinds: { name: string }[], now: number): Promise<void> {
  const names = kinds.map(({ name }) => name);
  await database.transaction(async (db) => {
    // Two instances that make queues at once would deadlock.
    await db.execute(sql`select pg_advisory_xact_lock(hashtext('medcabinet queues'))`);
    for (const name of names) await bossOn(db).createQueue(name);
    const carried = await db.delete(jobs).where(inArray(jobs.kind, names)).returning();
    for (const { kind, payload, attempts, dueAt } of carried) {
      await putInQueue(db, kind, { payload: payload as object, attempts }, dueAt - now);
    }
  });
}
