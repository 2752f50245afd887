import type { Instant, TrackerId } from '@medcabinet/domain';
import { and, eq, gte, inArray, lt, sql } from 'drizzle-orm';
import type { Database } from '../../database/database.ts';
import { readings } from '../../trackers/tables.ts';
import { writeCsv, type CsvOptions, type CsvReading } from './write-csv.ts';

export interface ReadingSelection {
  personId: number;
  /** All of them when absent. */
  metrics?: readonly TrackerId[];
  from?: Instant;
  /** Not included. */
  to?: Instant;
}

const PAGE = 20_000;

async function* oldestFirst(db: Database, { personId, metrics, from, to }: ReadingSelection) {
  const { id, metric, takenAt, fields, source } = readings;
  const selected = and(
    eq(readings.personId, personId),
    metrics && inArray(metric, [...metrics]),
    from === undefined ? undefined : gte(takenAt, from),
    to === undefined ? undefined : lt(takenAt, to),
  );
  let page: (CsvReading & { id: number })[] = [];
  do {
    const last = page.at(-1);
    const later = last && sql`(${takenAt}, ${id}) > (${new Date(last.at).toISOString()}::timestamptz, ${last.id})`;
    page = await db
      .select({ id, metric, at: takenAt, fields, source })
      .from(readings)
      .where(and(selected, later))
      .orderBy(takenAt, id)
      .limit(PAGE);
    yield* page;
  } while (page.length === PAGE);
}

/** A person's stored readings as CSV, read from the database a page at a time. Serve it with `Readable.from`. */
export function readingsCsv(db: Database, options: ReadingSelection & CsvOptions): AsyncGenerator<string> {
  return writeCsv(oldestFirst(db, options), options);
}
