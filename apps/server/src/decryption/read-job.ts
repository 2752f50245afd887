import { buffer } from 'node:stream/consumers';
import { and, eq } from 'drizzle-orm';
import { transact, type Transaction } from '../events/transact.ts';
import { files } from '../files/tables.ts';
import type { Job } from '../jobs/job.ts';
import { readInWorker } from '../reading/read-in-worker.ts';
import { UnreadableFile } from '../reading/unreadable-file.ts';
import { tellOfResult } from '../reminders/news.ts';
import { labReports, type StoredReport } from './tables.ts';

const OUR_FAULT = 'Файл не удалось обработать из-за сбоя на сервере. Загрузите его ещё раз.';

const isWaiting = (id: number) => and(eq(labReports.id, id), eq(labReports.status, 'processing'));

async function settle(transaction: Transaction, id: number, outcome: Partial<StoredReport>) {
  const [report] = await transaction.db
    .update(labReports)
    .set(outcome)
    .where(isWaiting(id))
    .returning({ personId: labReports.personId });
  if (!report) return;
  transaction.announce({ topic: 'diary', personId: report.personId, module: 'ANALYZES' });
  if (outcome.status === 'done') await tellOfResult(transaction, report.personId, { about: 'labReport', id });
}

async function outcomeOf(content: Buffer): Promise<Partial<StoredReport>> {
  try {
    // A form's dates have no time, so the zone plays no part.
    return { status: 'done', ...(await readInWorker('lab', content, { timeZone: 'UTC' })) };
  } catch (error) {
    if (error instanceof UnreadableFile) return { status: 'fail', cause: error.message };
    throw error;
  }
}

export const readLabReportJob: Job<{ id: number }> = {
  name: 'read-lab-report',
  async run({ id }, services) {
    const [file] = await services.db
      .select({ key: files.key })
      .from(labReports)
      .innerJoin(files, eq(files.id, labReports.fileId))
      .where(isWaiting(id));
    if (!file) return;
    const outcome = await outcomeOf(await buffer(await services.fileStore.read(file.key)));
    await transact(services, (transaction) => settle(transaction, id, outcome));
  },
  onFailure: ({ id }, transaction) => settle(transaction, id, { status: 'fail', cause: OUR_FAULT }),
};
