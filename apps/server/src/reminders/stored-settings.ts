import { DEFAULT_REMINDERS, type ReminderSettings } from '@medcabinet/domain';
import { eq, isNull } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { reminderSettings } from './tables.ts';

export async function settingsOf(db: Database, accountId: number): Promise<ReminderSettings> {
  const [row] = await db.select().from(reminderSettings).where(eq(reminderSettings.accountId, accountId));
  return { ...DEFAULT_REMINDERS, ...row?.choices, timeZone: row?.timeZone ?? DEFAULT_REMINDERS.timeZone };
}

/** The zone's own name, if there is such a zone. */
export function canonicalZone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** An account never loses its zone, so no other instance can make this wrong. */
const knownZoned = new WeakMap<Database, Set<number>>();
const MAX_REMEMBERED = 100_000;

/** The first zone seen stands until the patient changes it: a relative's laptop abroad must not move the doses. */
export async function adoptZone(db: Database, accountId: number, deviceZone: string | undefined): Promise<void> {
  const zoned = knownZoned.get(db) ?? new Set();
  knownZoned.set(db, zoned);
  const timeZone = deviceZone && !zoned.has(accountId) && canonicalZone(deviceZone);
  if (!timeZone) return;
  await db
    .insert(reminderSettings)
    .values({ accountId, timeZone })
    .onConflictDoUpdate({
      target: reminderSettings.accountId,
      set: { timeZone },
      setWhere: isNull(reminderSettings.timeZone),
    });
  if (zoned.size >= MAX_REMEMBERED) zoned.clear();
  zoned.add(accountId);
}
