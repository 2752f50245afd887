import { sql } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { queued } from '../jobs/queue.ts';

/** The queue goes by the database's clock, which a test cannot move. So pauses and leases are moved back instead. */
export async function ageJobs(db: Database, ms: number): Promise<void> {
  const age = sql`make_interval(secs => ${ms / 1000})`;
  await db
    .update(queued)
    .set({ startAfter: sql`${queued.startAfter} - ${age}`, startedOn: sql`${queued.startedOn} - ${age}` });
}
