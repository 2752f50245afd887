import { DEFAULT_REMINDERS, type ReminderSettings } from '@medcabinet/domain';
import { eq, isNull } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import { reminderSettings } from './tables.ts';

const storedSettings = prepared((db, { accountId }: Slots<{ accountId: number }>) =>
  db.select().from(reminderSettings).where(eq(reminderSettings.accountId, accountId)),
);

export async function settingsOf(db: Database, accountId: number): Promise<ReminderSettings> {
  const [row] = await storedSettings(db, { accountId });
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

/** The first zone seen stands until the patient changes it: a relative's laptop abroad must not move the doses. */
export async function adoptZone(db: Database, accountId: number, deviceZone: string | undefined): Promise<void> {
  // Looked at first, because even an upsert that changes nothing locks the row and writes to the log.
  if (!deviceZone || (await storedSettings(db, { accountId }))[0]?.timeZone) return;
  const timeZone = canonicalZone(deviceZone);
  if (!timeZone) return;
  await db
    .insert(reminderSettings)
    .values({ accountId, timeZone })
    .onConflictDoUpdate({
      target: reminderSettings.accountId,
      set: { timeZone },
      setWhere: isNull(reminderSettings.timeZone),
    });
}
