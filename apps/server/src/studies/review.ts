import { STUDY_MODULES, type StudyAuthor, type StudyVerdict } from '@medcabinet/domain';
import { and, eq } from 'drizzle-orm';
import { transact, type Transaction } from '../events/transact.ts';
import { tellOfResult } from '../reminders/news.ts';
import type { Services } from '../services.ts';
import { studies, type StoredStudy } from './tables.ts';

export const announceStudy = ({ announce }: Transaction, { personId, kind }: StoredStudy) =>
  announce({ topic: 'diary', personId, module: STUDY_MODULES[kind] });

interface Conclusion {
  /** The stage that the study has to be in still, so that the first of two verdicts stands. */
  from: Exclude<StoredStudy['stage'], 'concluded'>;
  verdict: StudyVerdict;
  author?: StudyAuthor;
  specialistId?: number;
}

/** Resolves with whether the verdict was recorded. The patient's open pages are told. */
export const concludeStudy = (services: Services, id: number, { from, ...conclusion }: Conclusion) =>
  transact(services, async (transaction) => {
    const [study] = await transaction.db
      .update(studies)
      .set({ ...conclusion, stage: 'concluded', reviewedAt: transaction.now })
      .where(and(eq(studies.id, id), eq(studies.stage, from)))
      .returning();
    if (!study) return false;
    announceStudy(transaction, study);
    if (study.author) await tellOfResult(transaction, study.personId, { about: 'study', id });
    return true;
  });
