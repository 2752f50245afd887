import { and, eq } from 'drizzle-orm';
import { storeTogether } from '../files/stored-files.ts';
import { files } from '../files/tables.ts';
import type { Job } from '../jobs/job.ts';
import { readInWorker } from '../reading/read-in-worker.ts';
import { UnreadableFile } from '../reading/unreadable-file.ts';
import { announceStudy, concludeStudy } from '../studies/review.ts';
import { finishPreparing } from '../studies/stored-studies.ts';
import { studies } from '../studies/tables.ts';
import { describeFilm } from './describe-film.ts';
import { thumbnailOf } from './thumbnail.ts';

const FAILED = { status: 'rejected', reason: 'failed' } as const;

const isPreparing = (id: number) => and(eq(studies.id, id), eq(studies.stage, 'preparing'));

/** Makes the picture of an uploaded file and sends it for review, or tells the patient why the file does not open. */
export const drawXray: Job<{ studyId: number }> = {
  name: 'draw-xray',
  async run({ studyId }, services) {
    const [file] = await services.db
      .select({ key: files.key, accountId: files.accountId })
      .from(studies)
      .innerJoin(files, eq(files.id, studies.fileId))
      .where(isPreparing(studyId));
    if (!file) return;
    try {
      const { facts, picture } = await services.fileStore.withPath(file.key, (path) =>
        readInWorker('dicom', path, { timeZone: 'UTC' }),
      );
      const thumbnail = await thumbnailOf(picture.png);
      const { accountId } = file;
      await storeTogether(services, async (store) =>
        finishPreparing(services, studyId, {
          pictureId: (await store({ accountId, name: 'Снимок.png', mediaType: 'image/png', content: picture.png })).id,
          thumbnailId: (await store({ accountId, name: 'Снимок.jpg', mediaType: 'image/jpeg', content: thumbnail })).id,
          facts: describeFilm(facts),
        }),
      );
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      await concludeStudy(services, studyId, {
        from: 'preparing',
        verdict: { ...FAILED, comment: { text: error.message } },
      });
    }
  },
  async onFailure({ studyId }, transaction) {
    const [study] = await transaction.db
      .update(studies)
      .set({ stage: 'concluded', verdict: FAILED, reviewedAt: transaction.now })
      .where(isPreparing(studyId))
      .returning();
    if (study) announceStudy(transaction, study);
  },
};
