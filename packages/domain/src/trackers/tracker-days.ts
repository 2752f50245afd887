import type { Patient } from '../health/assessment.ts';
import type { DateRange } from '../health/date-range.ts';
import { addDays, type PlainDate } from '../time/plain-date.ts';
import { dateInZone, instantInZone, type Instant } from '../time/zones.ts';
import { formatReading } from './reading-wording.ts';
import type { NewReading, ReadingValues, TrackerDefinition } from './tracker.ts';

/** From the first midnight in the zone up to, but not including, `to`. A day may have 23 or 25 hours. */
export function instantsOf({ start, end }: DateRange, timeZone: string): { from: Instant; to: Instant } {
  return { from: instantInZone(start, 0, timeZone), to: instantInZone(addDays(end, 1), 0, timeZone) };
}

/** The days that have readings, and the readings of each, oldest first. */
export function groupByDay<Dated extends { at: Instant }>(
  readings: readonly Dated[],
  timeZone: string,
): { date: PlainDate; readings: Dated[] }[] {
  const days = new Map<PlainDate, Dated[]>();
  let [day, nextMidnight]: [Dated[], Instant] = [[], -Infinity];
  for (const reading of [...readings].sort((one, other) => one.at - other.at)) {
    if (reading.at >= nextMidnight) {
      const date = dateInZone(reading.at, timeZone);
      day = days.get(date) ?? [];
      days.set(date, day);
      nextMidnight = instantInZone(addDays(date, 1), 0, timeZone);
    }
    day.push(reading);
  }
  return [...days].map(([date, ofDay]) => ({ date, readings: ofDay }));
}

type Valued = Pick<NewReading, 'at' | 'values'>;

/** What stands for a day: its total, or its latest reading. A field that nobody filled stays unknown, not zero. */
export function sumUpDay({ day, fields }: TrackerDefinition, readings: readonly Valued[]): ReadingValues {
  if (day === 'readings') return [...readings].sort((one, other) => one.at - other.at).at(-1)?.values ?? {};
  const total: ReadingValues = {};
  for (const { values } of readings) {
    for (const { name } of fields) {
      const value = values[name];
      if (value !== undefined) total[name] = (total[name] ?? 0) + value;
    }
  }
  return total;
}

/** For a day that adds up past the tracker's limit. */
export function dayWarning(
  tracker: TrackerDefinition,
  readings: readonly Valued[],
  patient?: Patient,
): string | undefined {
  const { fields } = tracker;
  const dayLimit = (patient?.isPregnant ? tracker.dayLimit?.inPregnancy : undefined) ?? tracker.dayLimit;
  const total = sumUpDay(tracker, readings);
  if (!dayLimit || (total[fields[0].name] ?? 0) <= dayLimit.value) return undefined;
  return `За день набралось ${formatReading(tracker, total)}. ${dayLimit.warning}`;
}
