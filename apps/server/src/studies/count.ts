import { STUDY_MODULES, type HealthModule, type RecordCount, type StudyNews } from '@medcabinet/domain';
import { eq, sql, type Placeholder } from 'drizzle-orm';
import { inMilliseconds, rowsAsJson, type ValueOf } from '../database/as-json.ts';
import { studies, type StoredStudy } from './tables.ts';

function newsOf(verdict: StoredStudy['verdict']): StudyNews {
  if (!verdict) return 'waiting';
  return verdict.replaced ? 'corrected' : verdict.status;
}

/** A row for each kind, with the verdict of the study that changed last. */
export function studyCounts(personId: Placeholder) {
  const { id, kind, verdict, uploadedAt, reviewedAt } = studies;
  const lastChangedFirst = sql`coalesce(${reviewedAt}, ${uploadedAt}) desc, ${id} desc`;
  return rowsAsJson(
    {
      kind,
      verdict: sql<StoredStudy['verdict']>`(array_agg(${verdict} order by ${lastChangedFirst}))[1]`,
      total: sql<number>`count(*)`,
      latestAt: inMilliseconds(sql`max(${uploadedAt})`),
    },
    sql`from ${studies} where ${eq(studies.personId, personId)} group by ${kind}`,
  );
}

export function byStudyModule(counts: ValueOf<typeof studyCounts>): Partial<Record<HealthModule, RecordCount>> {
  return Object.fromEntries(
    counts.map(({ kind, verdict, ...count }) => [STUDY_MODULES[kind], { ...count, news: newsOf(verdict) }]),
  );
}
