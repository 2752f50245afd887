import { sql } from 'drizzle-orm';
import { onlyRow, type Database } from '../database/database.ts';

const LOCK = "hashtext('medcabinet backup')";

/** Taken before the snapshot, and held until the connection ends. */
export const TAKE_BACKUP_LOCK = `select pg_advisory_lock(${LOCK})`;

/**
 * A backup's snapshot may name a file whose row has gone since, so contents must stay while one runs. Ask after the
 * row's removal is committed: a backup that begins later cannot see it.
 */
export async function isBackupRunning(db: Database): Promise<boolean> {
  const isFree = sql<boolean>`pg_try_advisory_xact_lock_shared(${sql.raw(LOCK)})`;
  return !onlyRow(await db.select({ isFree }).from(sql`(select) as nothing`)).isFree;
}
