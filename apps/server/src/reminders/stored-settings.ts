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

/** The first zone seen stands until the patient changes it: a relative's laptop abroad must not move the doses. */
export async function adoptZone(db: Database, accountId: number, deviceZone: string | undefined): Promise<void> {
  const timeZone = deviceZone && canonicalZone(deviceZone);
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
