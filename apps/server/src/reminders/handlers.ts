import { REMINDER_TOPICS, type ReminderSettings } from '@medcabinet/domain';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { invalid, notFound } from '../calls/refusal.ts';
import { transact } from '../events/transact.ts';
import { noLaterThan } from './doses.ts';
import { adoptZone, canonicalZone, settingsOf } from './stored-settings.ts';
import { reminderSettings } from './tables.ts';

const toWire = ({ timeZone, hasQuietHours, quietFrom, quietUntil, ...channels }: ReminderSettings) => ({
  ...channels,
  time_zone: timeZone,
  has_quiet_hours: hasQuietHours,
  quiet_from: quietFrom,
  quiet_until: quietUntil,
});

export const reminderHandlers = {
  async reminderSettings({ device_zone }, { db, settings, caller }) {
    if (!settings.hasExtensions) throw notFound();
    await adoptZone(db, caller.accountId, device_zone);
    return toWire(await settingsOf(db, caller.accountId));
  },

  async changeReminderSettings({ time_zone, has_quiet_hours, quiet_from, quiet_until, ...channels }, call) {
    if (!call.settings.hasExtensions) throw notFound();
    const { accountId } = call.caller;
    const timeZone = time_zone === undefined ? undefined : canonicalZone(time_zone);
    if (time_zone !== undefined && !timeZone) throw invalid({ time_zone: 'Неизвестный часовой пояс' });
    const byMail = REMINDER_TOPICS.find((topic) => channels[topic] === 'mail');
    if (byMail && !(await call.db.$count(accounts, and(eq(accounts.id, accountId), isNotNull(accounts.email))))) {
      throw invalid({ [byMail]: 'Сначала подтвердите почту: письма приходят только на подтверждённый адрес' });
    }
    const changes = { ...channels, hasQuietHours: has_quiet_hours, quietFrom: quiet_from, quietUntil: quiet_until };

    return transact(call, async ({ db, now }) => {
      const own = eq(reminderSettings.accountId, accountId);
      await db.insert(reminderSettings).values({ accountId }).onConflictDoNothing();
      const choices = sql`${reminderSettings.choices} || ${JSON.stringify(changes)}::text::jsonb`;
      await db.update(reminderSettings).set({ choices, timeZone }).where(own);
      const settings = await settingsOf(db, accountId);
      if (settings.quietFrom === settings.quietUntil) {
        throw invalid({ quiet_until: 'Начало и конец тихих часов не должны совпадать' });
      }
      await db
        .update(reminderSettings)
        .set({ dosesFrom: settings.dose === 'off' ? null : noLaterThan(now) })
        .where(own);
      return toWire(settings);
    });
  },
} satisfies HttpHandlers;
