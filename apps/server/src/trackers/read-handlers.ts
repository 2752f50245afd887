import type { healthEvents, WireReading } from '@medcabinet/api/contract';
import { byTracker, dateInZone, instantInZone, trackers, type Instant, type Tracker } from '@medcabinet/domain';
import { and, asc, desc, sql, type SQL } from 'drizzle-orm';
import type { Call, Handlers } from '../calls/endpoint.ts';
import { canonicalZone } from '../calls/canonical-zone.ts';
import { invalid } from '../calls/refusal.ts';
import { toSeconds } from '../calls/wire-values.ts';
import { columnsBetween } from './reading-columns.ts';
import { asWire, ofSeries, readingsBetween } from './stored-readings.ts';
import { readings } from './tables.ts';

const DAY_MS = 86_400_000;
const LONGEST_PERIOD_DAYS = 400;

async function dayOf(call: Call, tracker: Tracker, { clientId, date }: { clientId: number; date: number }) {
  const rows = await readingsBetween(call, clientId, tracker, date * 1000, date * 1000 + DAY_MS);
  return rows.map((row) => asWire(call, tracker, row));
}

function midnightFinder(from: Instant, timeZone: string | undefined): (at: Instant) => Instant {
  if (timeZone === undefined) return (at) => from + Math.floor((at - from) / DAY_MS) * DAY_MS;
  const zone = canonicalZone(timeZone);
  const midnights = new Map<string, Instant>();
  return (at) => {
    const date = dateInZone(at, zone);
    const midnight = midnights.get(date) ?? instantInZone(date, 0, zone);
    midnights.set(date, midnight);
    return midnight;
  };
}

async function firstWeighing(call: Call, personId: number, order: typeof asc, condition?: SQL) {
  const [row] = await call.db
    .select()
    .from(readings)
    .where(and(ofSeries(personId, trackers.weight), condition))
    .orderBy(order(readings.takenAt), order(readings.id))
    .limit(1);
  return row && asWire(call, trackers.weight, row);
}

type ReadHandlers = Pick<
  Handlers<typeof healthEvents>,
  'metricDay' | 'metricMonth' | 'caffeineDrinks' | 'weightOverview'
>;

export const readHandlers: ReadHandlers = {
  metricDay: byTracker((tracker) => (input, call) => dayOf(call, tracker, input)),

  metricMonth: byTracker((tracker) => async ({ clientId, startDate, endDate, timeZone, inColumns }, call) => {
    const [from, to] = [startDate * 1000, (endDate + 1) * 1000];
    if (to <= from) throw invalid({ endDate: 'Конец периода раньше его начала' });
    if (to - from > LONGEST_PERIOD_DAYS * DAY_MS)
      throw invalid({ endDate: `Период не длиннее ${LONGEST_PERIOD_DAYS} дней` });
    const midnightOf = midnightFinder(from, timeZone);
    if (inColumns && call.settings.hasExtensions) {
      return [{ date: startDate, list: [], columns: await columnsBetween(call, clientId, tracker, from, to) }];
    }
    const days: { date: number; list: WireReading[] }[] = [];
    for (const row of await readingsBetween(call, clientId, tracker, from, to)) {
      const date = toSeconds(midnightOf(row.takenAt));
      if (days.at(-1)?.date !== date) days.push({ date, list: [] });
      days.at(-1)?.list.push(asWire(call, tracker, row));
    }
    return days;
  }),

  async caffeineDrinks(input, call) {
    const drinks = await dayOf(call, trackers.caffeine, input);
    return drinks.map(({ datetime, ...drink }) => ({ ...drink, timestamp: datetime }));
  },

  weightOverview: async ({ clientId }, call) => ({
    current: await firstWeighing(call, clientId, desc),
    initial: await firstWeighing(call, clientId, asc),
    stature: (await firstWeighing(call, clientId, desc, sql`${readings.fields} ->> 'height' is not null`))?.stature,
  }),
};
