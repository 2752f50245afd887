import { dateInZone, MOSCOW_ZONE, type Instant, type ReaderRole } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { digestOf } from '../../auth/secrets.ts';
import { accounts } from '../../auth/tables.ts';
import type { Database } from '../../database/database.ts';
import { logFault } from '../../log-fault.ts';
import type { Services } from '../../services.ts';
import { accessRecords } from '../tables.ts';
import { findWhose, type Sighting } from './sightings.ts';

/** The same look within this time costs no query. */
const PRECISION_MS = 60_000;
const MAX_REMEMBERED = 20_000;

/** An account's id, or the outside analyser. */
type Reader = number | 'analyser';

const recentByDatabase = new WeakMap<Database, Map<string, Instant>>();

function recentLooks(db: Database) {
  const recent = recentByDatabase.get(db) ?? new Map<string, Instant>();
  recentByDatabase.set(db, recent);
  if (recent.size > MAX_REMEMBERED) recent.clear();
  return recent;
}

async function roleOf(db: Database, reader: Reader): Promise<ReaderRole> {
  if (reader === 'analyser') return reader;
  const [account] = await db.select({ role: accounts.role }).from(accounts).where(eq(accounts.id, reader));
  return !account || account.role === 'patient' ? 'observer' : account.role;
}

async function write(db: Database, now: Instant, reader: Reader, sighting: Sighting) {
  const seen = (await findWhose(db, sighting)).filter(({ accountId }) => accountId !== reader);
  if (seen.length === 0) return;

  const usualRole = await roleOf(db, reader);
  const { subject } = sighting;
  const readerId = reader === 'analyser' ? null : reader;
  const rows = seen.map(({ personId, taskId, role = usualRole }) => {
    const record = { personId, readerId, role, subject, taskId };
    const foldKey = digestOf(JSON.stringify([record, dateInZone(now, MOSCOW_ZONE)]));
    return [foldKey, { ...record, foldKey, firstAt: now, lastAt: now }] as const;
  });
  // In one order, so that two lists that are read at once cannot wait for each other's rows.
  const distinct = [...new Map(rows).values()].sort((one, other) => one.personId - other.personId);
  await db
    .insert(accessRecords)
    .values(distinct)
    .onConflictDoUpdate({ target: accessRecords.foldKey, set: { lastAt: now } });
}

/** Never rejects: the call that showed the data may have been a write, and has already happened. */
export async function recordSighting(services: Services, reader: Reader, sighting: Sighting): Promise<void> {
  const now = services.now();
  const recent = recentLooks(services.db);
  const keyOf = (id: number) => `${reader} ${sighting.subject} ${sighting.kind} ${id}`;
  const ids = sighting.ids.filter((id) => Math.abs(now - (recent.get(keyOf(id)) ?? -Infinity)) >= PRECISION_MS);
  if (ids.length === 0) return;

  try {
    await write(services.db, now, reader, { ...sighting, ids });
    for (const id of ids) recent.set(keyOf(id), now);
  } catch (error) {
    logFault('access log', error);
  }
}
