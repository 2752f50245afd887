import { and, isNotNull, type SQL } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { readings } from '../trackers/tables.ts';
import { correctedReadings } from './tables.ts';

/** Call it before a correction: the reading is the patient's own from then on, and no undo removes it. */
export async function releaseFromImport(db: Database, reading: SQL | undefined): Promise<void> {
  const { id, personId, metric, takenAt, fields } = readings;
  const originals = await db
    .update(readings)
    .set({ importId: null })
    .where(and(reading, isNotNull(readings.importId)))
    .returning({ readingId: id, personId, metric, takenAt, fields });
  if (originals.length > 0) await db.insert(correctedReadings).values(originals);
}
