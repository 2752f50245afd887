import type { Instant } from '@medcabinet/domain';
import type { Database } from '../database/database.ts';
import { reminderSettings } from '../reminders/tables.ts';

/** The zone is left to the first browser that opens the demo. */
export async function seedReminders(db: Database, accountId: number, now: Instant): Promise<void> {
  await db.insert(reminderSettings).values({ accountId, choices: { dose: 'mail', result: 'mail' }, dosesFrom: now });
}
