import {
  bmiOf,
  dateInZone,
  instantsOf,
  TRACKERS,
  type PlainDate,
  type ReadingSource,
  type Tracker,
  type TrackerId,
} from '@medcabinet/domain';
import { and, gte, lt, sql } from 'drizzle-orm';
import type { Database } from '../../database/database.ts';
import { ofSeries } from '../../trackers/stored-readings.ts';
import { readings } from '../../trackers/tables.ts';
import { dateTimeOf, hl7Concept, loinc, quantity, type BundleScope, type Resource } from './elements.ts';

const PAGE = 500;

type Row = typeof readings.$inferSelect;

interface Measure {
  text: string;
  category?: 'vital-signs' | 'activity';
  codes?: string[];
  unit: string;
  ucum: string;
}

const vital = (text: string, unit: string, ucum: string, ...codes: string[]): Measure => ({
  text,
  category: 'vital-signs',
  codes,
  unit,
  ucum,
});

const HEIGHT = vital('Рост', 'см', 'cm', '8302-2');
const BMI = vital('Индекс массы тела', 'кг/м²', 'kg/m2', '39156-5');
const DAY_TOTALS = {
  steps: { text: 'Шаги за день', category: 'activity', codes: ['41950-7'], unit: 'шагов в день', ucum: '/d' },
  minutes: { text: 'Время в движении', category: 'activity', codes: ['55411-3'], unit: 'мин', ucum: 'min' },
} satisfies Record<string, Measure>;

const MEASURES: Record<Exclude<TrackerId, 'activity'>, Measure> = {
  'accurate-pressure': vital('Давление в покое', 'мм рт. ст.', 'mm[Hg]', '85354-9'),
  pressure: vital('Давление в течение дня', 'мм рт. ст.', 'mm[Hg]', '85354-9'),
  pulse: vital('Пульс', 'уд/мин', '/min', '8867-4'),
  oxygen: vital('Кислород в крови', '%', '%', '2708-6', '59408-5'),
  temperature: vital('Температура', '°C', 'Cel', '8310-5'),
  weight: vital('Вес', 'кг', 'kg', '29463-7'),
  sleep: { text: 'Сон', category: 'activity', codes: ['93832-4'], unit: 'ч', ucum: 'h' },
  'water-balance': { text: 'Выпитая вода', unit: 'мл', ucum: 'mL' },
  caffeine: { text: 'Выпитый кофеин', unit: 'мг', ucum: 'mg' },
};

const METHODS: Record<ReadingSource, string> = {
  manual: 'Введено вручную',
  device: 'Передано прибором',
  import: 'Перенесено из файла',
};

async function* rowsOf(db: Database, { personId, period, timeZone }: BundleScope, tracker: Tracker) {
  const span = period && instantsOf(period, timeZone);
  const within = span && and(gte(readings.takenAt, span.from), lt(readings.takenAt, span.to));
  for (let last: Row | undefined; ;) {
    const since = last && new Date(last.takenAt).toISOString();
    const after = last && sql`(${readings.takenAt}, ${readings.id}) > (${since}::timestamptz, ${last.id})`;
    const page: Row[] = await db
      .select()
      .from(readings)
      .where(and(ofSeries(personId, tracker), within, after))
      .orderBy(readings.takenAt, readings.id)
      .limit(PAGE);
    yield* page;
    if (page.length < PAGE) return;
    last = page.at(-1);
  }
}

function observation(scope: BundleScope, name: string, measure: Measure, value?: number): Resource {
  const { text, category, codes, unit, ucum } = measure;
  return {
    resourceType: 'Observation',
    id: scope.idOf(name),
    status: 'final',
    category: category && [hl7Concept('observation-category', category)],
    code: { coding: codes && loinc(...codes), text },
    subject: scope.subject,
    valueQuantity: value === undefined ? undefined : quantity(value, unit, ucum),
  };
}

function observationsOf(scope: BundleScope, measure: Measure, { id, metric, takenAt, fields, source }: Row) {
  const taken = { effectiveDateTime: dateTimeOf(takenAt, scope.timeZone), method: { text: METHODS[source] } };
  const { value, high, low, height } = fields;
  const name = `reading/${id}`;
  if (high !== undefined && low !== undefined) {
    const part = (code: string, text: string, number: number) => ({
      code: { coding: loinc(code), text },
      valueQuantity: quantity(number, measure.unit, measure.ucum),
    });
    const component = [part('8480-6', 'Верхнее', high), part('8462-4', 'Нижнее', low)];
    return [{ ...observation(scope, name, measure), ...taken, component }];
  }
  const amount = metric === 'sleep' && value ? Number((value / 60).toFixed(3)) : value;
  const own = { ...observation(scope, name, measure, amount), ...taken };
  if (height === undefined) return [own];
  const ofHeight = { ...observation(scope, `${name}/height`, HEIGHT, height), ...taken };
  const bmi = bmiOf(value, height);
  if (bmi === undefined) return [own, ofHeight];
  const { effectiveDateTime } = taken;
  return [own, ofHeight, { ...observation(scope, `${name}/bmi`, BMI, bmi), effectiveDateTime }];
}

/** The code for steps is that of a whole day, so a day's entries are summed. */
async function* activityDays(rows: AsyncIterable<Row>, scope: BundleScope): AsyncIterable<Resource> {
  const days = new Map<PlainDate, { steps: number; minutes: number }>();
  for await (const { takenAt, fields } of rows) {
    const date = dateInZone(takenAt, scope.timeZone);
    const { steps = 0, minutes = 0 } = days.get(date) ?? {};
    days.set(date, { steps: steps + (fields.steps ?? 0), minutes: minutes + (fields.minutes ?? 0) });
  }
  for (const [date, totals] of days) {
    for (const field of ['steps', 'minutes'] as const) {
      const name = `${field}/${scope.personId}/${date}`;
      if (totals[field] > 0) {
        yield { ...observation(scope, name, DAY_TOTALS[field], totals[field]), effectiveDateTime: date };
      }
    }
  }
}

export async function* readingObservations(db: Database, scope: BundleScope): AsyncIterable<Resource> {
  for (const tracker of TRACKERS) {
    const rows = rowsOf(db, scope, tracker);
    if (tracker.id === 'activity') yield* activityDays(rows, scope);
    else for await (const row of rows) yield* observationsOf(scope, MEASURES[tracker.id], row);
  }
}
