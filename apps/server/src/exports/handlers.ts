import { and, eq } from 'drizzle-orm';
import { countAttempt } from '../auth/attempt-limits.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { labReports } from '../decryption/tables.ts';
import { sessionLinkTo } from '../files/session-links.ts';
import { medicineCourses } from '../medicines/tables.ts';
import { presentPerson } from '../profile/present-person.ts';
import { todayIn } from '../summary/patient-days.ts';
import { readings } from '../trackers/tables.ts';
import { exportId } from './route.ts';

export const exportHandlers = {
  async exportContents({ clientId }, { db }) {
    const { id } = await presentPerson(db, clientId);
    return {
      readings: await db.$count(readings, eq(readings.personId, id)),
      courses: await db.$count(medicineCourses, eq(medicineCourses.personId, id)),
      labReports: await db.$count(labReports, and(eq(labReports.personId, id), eq(labReports.status, 'done'))),
    };
  },

  async exportLink({ clientId, format, timeZone }, call) {
    // Both refuse here, where the cabinet can still show why.
    await presentPerson(call.db, clientId);
    todayIn(timeZone, call.now());
    await countAttempt(call, 'exportLinksByAccount', String(call.caller.accountId));
    const link = await sessionLinkTo(call, exportId(String(clientId), format));
    return { src: `${link}&timeZone=${encodeURIComponent(timeZone)}` };
  },
} satisfies HttpHandlers;
