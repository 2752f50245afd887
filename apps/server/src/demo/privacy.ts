import type { Instant } from '@medcabinet/domain';
import { and, eq, lt, min } from 'drizzle-orm';
import { messages } from '../chat/tables.ts';
import type { Database } from '../database/database.ts';
import { accessRecords } from '../privacy/tables.ts';
import { consents } from '../registration/tables.ts';
import { tasks } from '../tasks/tables.ts';
import { demoConfig } from './config.ts';

const MINUTE_MS = 60_000;

interface Parties {
  patient: { id: number; accountId: number };
  secondPatient: { accountId: number };
  doctorId: number;
  adminId: number;
}

/** The consents of registration, and the looks that the patient's past consultations would have left. */
export async function seedPrivacy(db: Database, now: Instant, { patient, secondPatient, doctorId, adminId }: Parties) {
  const answered = await db
    .select({ taskId: tasks.id, personId: tasks.personId, kind: tasks.kind, at: min(messages.createdAt) })
    .from(tasks)
    .innerJoin(messages, and(eq(messages.taskId, tasks.id), eq(messages.type, 'admin'), lt(messages.createdAt, now)))
    .where(eq(tasks.accountId, patient.accountId))
    .groupBy(tasks.id)
    .orderBy(min(messages.createdAt));

  const records = answered.flatMap(({ kind, at, ...about }) => {
    const reader =
      kind === 'consultation'
        ? ({ readerId: doctorId, role: 'specialist' } as const)
        : ({ readerId: adminId, role: 'admin' } as const);
    const lastAt = at ?? now;
    return (['task', 'chat'] as const).map((subject, step) => ({
      ...about,
      ...reader,
      subject,
      foldKey: `demo ${about.taskId} ${subject}`,
      firstAt: lastAt - (4 - step) * MINUTE_MS,
      lastAt,
    }));
  });
  await db.insert(accessRecords).values(records);

  const accepted = {
    documentsVersion: demoConfig.documentsVersion ?? '1',
    documentTitles: (demoConfig.documents ?? []).map(({ title }) => title),
    givenAt: now - 400 * 24 * 60 * MINUTE_MS,
  };
  await db.insert(consents).values([patient, secondPatient].map(({ accountId }) => ({ accountId, ...accepted })));
}
