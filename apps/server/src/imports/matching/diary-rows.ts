import type { Instant, ReadingValues, Tracker } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import type { Database } from '../../database/database.ts';
import { readings } from '../../trackers/tables.ts';
import { correctedReadings } from '../tables.ts';

/** Keeps the time linear for a file that gives all its rows one moment. */
export const MOST_IN_SPAN = 1500;

/** From its first instant up to, but not including, its second. */
type TimeSpan = readonly [from: Instant, to: Instant];

export interface DiaryRow {
  /** The start of the span in which it lies. */
  from: Instant;
  id: number;
  importId: number | null;
  fields: ReadingValues;
  /** It is what a reading was before the patient corrected it. */
  isOriginal: boolean;
}

/** The diary's readings in each span, by one index look-up a span, so a longer diary takes no longer. */
export async function rowsInSpans(db: Database, personId: number, tracker: Tracker, spans: TimeSpan[]) {
  const edges = (side: 0 | 1) => `{${spans.map((span) => span[side]).join()}}`;
  const inSpan = sql`person_id = ${personId} and metric = ${tracker.id}
    and taken_at >= to_timestamp(span.since / 1000) and taken_at < to_timestamp(span.until / 1000)`;
  // One JSON value, because the embedded driver takes longer over each row than the database does.
  const [result] = await db.select({
    rows: sql<DiaryRow[] | null>`json_agg(json_build_object(
      'from', span.since, 'id', id, 'importId', import_id, 'fields', fields, 'isOriginal', is_original))`,
  }).from(sql`unnest(${edges(0)}::float8[], ${edges(1)}::float8[]) as span(since, until), lateral (
      (select id, import_id, fields, false as is_original from ${readings} where ${inSpan}
        order by taken_at limit ${MOST_IN_SPAN})
      union all
      (select reading_id, null, fields, true from ${correctedReadings} where ${inSpan})
    ) as found`);

  const bySpan = new Map<Instant, DiaryRow[]>(spans.map(([from]) => [from, []]));
  for (const row of result?.rows ?? []) bySpan.get(row.from)?.push(row);
  return bySpan;
}
