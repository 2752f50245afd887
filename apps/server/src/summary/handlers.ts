import { and, eq, inArray } from 'drizzle-orm';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { diaryRights } from '../diary/access.ts';
import { writeDiary } from '../diary/write-diary.ts';
import { adoptZone } from '../reminders/stored-settings.ts';
import { patientDays } from './patient-days.ts';
import { readSummary } from './read-summary.ts';
import { hiddenModules } from './tables.ts';
import { toWireSummary } from './wire.ts';

export const summaryHandlers = {
  async summary({ clientId, date, timeZone }, call) {
    const { hasExtensions } = call.settings;
    const midnight = date === undefined ? undefined : date * 1000;
    const days = patientDays(midnight, hasExtensions ? timeZone : undefined, call.now());
    if (hasExtensions) await adoptZone(call.db, call.caller.accountId, timeZone);
    const rights = await diaryRights(call.db, call.caller.accountId, clientId);
    const summary = await readSummary(call, clientId, rights, days);
    return toWireSummary(summary, { midnight: days.startOf(days.today), hasExtensions });
  },

  chooseSummaryModules: ({ clientId: personId, modules }, call) =>
    writeDiary(call, { clientId: personId }, async ({ db }) => {
      const listed = modules.map(({ code }) => code);
      const hidden = modules.filter(({ isActive }) => !isActive).map(({ code }) => ({ personId, module: code }));
      await db
        .delete(hiddenModules)
        .where(and(eq(hiddenModules.personId, personId), inArray(hiddenModules.module, listed)));
      if (hidden.length > 0) await db.insert(hiddenModules).values(hidden).onConflictDoNothing();
      return {};
    }),
} satisfies HttpHandlers;
