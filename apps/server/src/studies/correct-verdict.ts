import { isDeepStrictEqual } from 'node:util';
import type { StudyVerdict } from '@medcabinet/domain';
import { and, eq } from 'drizzle-orm';
import { notFound, Refusal } from '../calls/refusal.ts';
import { transact } from '../events/transact.ts';
import { tellOfResult } from '../reminders/news.ts';
import type { Services } from '../services.ts';
import { announceStudy } from './review.ts';
import { studies, type StoredStudy } from './tables.ts';

export const revisionOf = ({ verdict }: StoredStudy) => (verdict ? (verdict.replaced?.length ?? 0) + 1 : undefined);

interface Correction {
  specialistId: number;
  verdict: StudyVerdict;
  /** The revision that the specialist had before them, so that a stale tab undoes nothing. */
  corrects?: number;
}

export const correctVerdict = (services: Services, id: number, { specialistId, verdict, corrects }: Correction) =>
  transact(services, async (transaction) => {
    const { db, now } = transaction;
    const own = and(eq(studies.id, id), eq(studies.specialistId, specialistId));
    const [study] = await db.select().from(studies).where(own).for('update');
    if (!study?.verdict || !study.reviewedAt) throw notFound();
    const { replaced = [], ...standing } = study.verdict;
    if (isDeepStrictEqual(standing, verdict)) return;
    if (corrects !== revisionOf(study)) {
      throw new Refusal(409, { message: 'Вы уже отправили другой ответ. Прочитайте его и исправьте, если нужно.' });
    }
    const history = [...replaced, { verdict: standing, reviewedAt: study.reviewedAt }];
    await db
      .update(studies)
      .set({ verdict: { ...verdict, replaced: history }, reviewedAt: now })
      .where(own);
    announceStudy(transaction, study);
    await tellOfResult(transaction, study.personId, { about: 'correction', id }, history.length);
  });
