import type { Tracker, TrackerId } from '@medcabinet/domain';
import type { Database } from '../../database/database.ts';
import type { Measurement } from '../measurements.ts';
import type { StoredImport } from '../tables.ts';
import { IdSet } from './id-set.ts';
import { matchDayTotals, type DayTotals } from './match-day-totals.ts';
import { matchReadings } from './match-readings.ts';

const COUNTED_BY_DAY: TrackerId[] = ['activity', 'sleep'];

/** Tells what the diary lacks, over one pass through a file. The preview and the storing both go by it. */
export function createMatcher(of: StoredImport) {
  const taken = new IdSet();
  const dayTotals: DayTotals = new Map();
  return {
    match: (db: Database, tracker: Tracker, measurements: Measurement[]) =>
      COUNTED_BY_DAY.includes(tracker.id)
        ? matchDayTotals(db, of, tracker, measurements, dayTotals)
        : matchReadings(db, of.personId, tracker, measurements, taken),

    /** A reading that this pass has just added must not stand for another row of the file. */
    noteAdded(ids: number[]) {
      for (const id of ids) taken.add(id);
    },
  };
}
