import type { Measurement } from '../measurements.ts';
import { runsOf, type Sample, type Samples } from './samples.ts';

const DAY = 86_400_000;

const total = (samples: Sample[]) => samples.reduce((sum, { value }) => sum + value, 0);

/** A phone and a watch count the same walk. Of overlapping records, those of the source that counted most are kept. */
function fullestSource(run: Sample[]): Sample[] {
  if (run.length === 1) return run;
  const bySource = new Map<number, Map<string, Sample>>();
  for (const sample of run) {
    // A restored backup may repeat a record.
    const distinct = bySource.get(sample.source) ?? new Map<string, Sample>();
    bySource.set(sample.source, distinct.set(`${sample.from} ${sample.to} ${sample.value}`, sample));
  }
  const counts = [...bySource.values()].map((distinct) => [...distinct.values()]);
  return counts.reduce((fullest, each) => (total(each) > total(fullest) ? each : fullest));
}

/** One total for each day by the phone's clock. It is put at noon, which is the same day in any nearby zone. */
export function activityDays(counted: { steps: Samples; minutes: Samples }, now: number): Measurement[] {
  const days = new Map<number, Measurement>();
  for (const field of ['steps', 'minutes'] as const) {
    for (const run of runsOf(counted[field], 0)) {
      for (const { from, offset, value } of fullestSource(run)) {
        const number = Math.floor((from + offset) / DAY);
        const noon = number * DAY + DAY / 2 - offset;
        const day = days.get(number) ?? {
          metric: 'activity',
          at: noon <= now ? noon : from,
          fields: {},
        };
        day.fields[field] = (day.fields[field] ?? 0) + value;
        days.set(number, day);
      }
    }
  }
  return [...days.values()].flatMap((day) => {
    const counts = Object.entries(day.fields).filter(([, value]) => Math.round(value) > 0);
    return counts.length > 0 ? { ...day, fields: Object.fromEntries(counts) } : [];
  });
}
