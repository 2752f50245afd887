import { operations } from '@medcabinet/api/contract';
import { onlyRow } from '../../database/database.ts';
import { imports } from '../../imports/tables.ts';
import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  // An empty file starts no job, and neither does an import that is over, which keeps the audits quick.
  refusals: { uploadImport: 422 },
  async inputs({ anna, services: { db, now } }) {
    const clientId: number = (await anna.read(operations.profile)).id;
    const timeZone = 'Europe/Moscow';
    const row = { personId: clientId, fileName: 'Давление.csv', fingerprint: '', timeZone, uploadedAt: now() };
    const addUndone = async () =>
      onlyRow(
        await db
          .insert(imports)
          .values({ ...row, status: 'undone' })
          .returning(),
      ).id;
    const id = await addUndone();
    return {
      uploadImport: { clientId, timeZone, file: new File([], row.fileName) },
      diaryImports: { clientId },
      diaryImport: { id },
      answerImport: { clientId, id, answers: [{ question: 'date-order', option: 'day-first' }] },
      storeImport: { clientId, id, metrics: ['pulse'] },
      undoImport: { id },
      discardImport: { id: await addUndone() },
    };
  },
};
