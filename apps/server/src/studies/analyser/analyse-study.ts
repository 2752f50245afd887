import { arrayBuffer } from 'node:stream/consumers';
import { and, eq } from 'drizzle-orm';
import { onlyRow } from '../../database/database.ts';
import { files } from '../../files/tables.ts';
import type { Job } from '../../jobs/job.ts';
import { recordSighting } from '../../privacy/log/record-sighting.ts';
import { announceStudy, concludeStudy } from '../review.ts';
import { studies } from '../tables.ts';
import { askAnalyser } from './ask-analyser.ts';

const withAnalyser = (id: number) => and(eq(studies.id, id), eq(studies.stage, 'analysing'));

export const analyseStudy: Job<{ studyId: number }> = {
  name: 'analyse-study',
  // The desk is the second attempt.
  retryDelaysMs: [],

  async run({ studyId }, services, signal) {
    const { db, fileStore, settings } = services;
    const [study] = await db.select().from(studies).where(withAnalyser(studyId));
    if (!study) return;
    if (!settings.analyser?.kinds.includes(study.kind)) throw new Error('The analyser is no longer set for this kind');
    // An x-ray goes as its picture, since a DICOM file's tags name the patient.
    const fileId = study.pictureId ?? study.fileId;
    const { key, mediaType } = onlyRow(await db.select().from(files).where(eq(files.id, fileId)));
    const content = new Uint8Array(await arrayBuffer(await fileStore.read(key)));
    await recordSighting(services, 'analyser', { kind: 'study', subject: 'study', ids: [studyId] });
    const verdict = await askAnalyser(settings.analyser, { kind: study.kind, mediaType, content }, signal);
    await concludeStudy(services, studyId, { from: 'analysing', verdict, author: { by: 'analyser' } });
  },

  async onFailure({ studyId }, transaction) {
    const [study] = await transaction.db
      .update(studies)
      .set({ stage: 'waiting' })
      .where(withAnalyser(studyId))
      .returning();
    if (study) announceStudy(transaction, study);
  },
};
