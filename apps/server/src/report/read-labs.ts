import {
  dateInZone,
  includesDate,
  isAnotherPersons,
  needsAttention,
  type DateRange,
  type PersonDetails,
} from '@medcabinet/domain';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { labReports, type StoredReport, type StoredTest } from '../decryption/tables.ts';
import type { LabSummary } from './report-data.ts';

function summaryOf({ source, createdAt }: StoredReport, test: StoredTest, timeZone: string): LabSummary {
  const { type, date, measures } = test;
  return {
    type,
    date: date ?? dateInZone(createdAt, timeZone),
    isDated: date !== null,
    isDemo: source === 'demo',
    measureCount: measures.length,
    unjudgedCount: measures.filter(({ state }) => state === 'empty').length,
    flagged: measures.filter(needsAttention).map(({ title, printed, state, read, isAdded = false }) => ({
      ...printed,
      name: printed.name || title,
      state,
      isPatients: source === 'typed' || read !== undefined || isAdded,
    })),
  };
}

/** The person's own tests of the period, newest first. A form that was uploaded twice counts once. */
export async function readLabs(
  db: Database,
  person: PersonDetails & { id: number },
  period: DateRange,
  timeZone: string,
): Promise<LabSummary[]> {
  const reports = await db
    .select()
    .from(labReports)
    .where(and(eq(labReports.personId, person.id), eq(labReports.status, 'done')))
    .orderBy(labReports.id);
  const distinct = new Map<string, LabSummary>();
  for (const report of reports) {
    for (const test of report.tests.filter((each) => !isAnotherPersons(each, person))) {
      const summary = summaryOf(report, test, timeZone);
      const values = test.measures.map(({ code, value }) => [code, value]);
      if (includesDate(period, summary.date)) distinct.set(JSON.stringify([test.type, summary.date, values]), summary);
    }
  }
  return [...distinct.values()].sort((one, other) => other.date.localeCompare(one.date));
}
