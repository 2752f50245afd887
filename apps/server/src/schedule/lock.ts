import { sql } from 'drizzle-orm';
import type { Database } from '../database/database.ts';

const KEY = sql`hashtext('medcabinet.schedules')`;

/**
 * Until the transaction ends, nobody's hours change and nobody is switched off. Take it before reading who works when,
 * and what was read still holds at the commit. Any number of transactions may hold it at once.
 */
export async function holdSchedules(db: Database): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock_shared(${KEY})`);
}

/** Waits for the bookings under way, and keeps new ones waiting. Lock no task after it: they may hold theirs. */
export async function lockSchedules(db: Database): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(${KEY})`);
}
