import {
  bmiOf,
  createFailure,
  FailureError,
  READING_SOURCES,
  type NewReading,
  type Reading,
  type ReadingField,
  type ReadingFieldName,
  type ReadingValues,
  type Tracker,
  type TrackerId,
} from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import { id, seconds, toInstant } from '../declaration/wire-types.ts';

export const MAX_READINGS_PER_WRITE = 500;

type WireName = Exclude<ReadingFieldName, 'height'> | 'stature' | 'allTime' | 'volume' | 'caffeine';

/** Where the specification departs from a tracker's id in the names of its events. */
const EVENT_NAMES: Partial<Record<TrackerId, { writes?: string; target?: string }>> = {
  weight: { target: 'target-weight' },
  caffeine: { writes: 'caffeine-drink' },
};

/** The specification's names for a tracker's only number. It gives no units: they are taken to be the fields' own. */
const VALUE_NAMES: Partial<Record<TrackerId, WireName>> = {
  sleep: 'allTime',
  'water-balance': 'volume',
  caffeine: 'caffeine',
};

export const eventNames = ({ id }: Tracker) => ({ reads: id, writes: id, target: `${id}-target`, ...EVENT_NAMES[id] });

export function wireNameOf(tracker: Tracker, { name }: ReadingField): WireName {
  if (name === 'height') return 'stature';
  return name === 'value' ? (VALUE_NAMES[tracker.id] ?? name) : name;
}

const hasBmi = ({ fields }: Tracker) => fields.some(({ name }) => name === 'height');

const optionalNumber = z.optional(z.number());

/** The schema holds this tracker's fields and no others; the type, being one for all trackers, allows any. */
function valueShape(tracker: Tracker) {
  const fields = tracker.fields.map((field) => [
    wireNameOf(tracker, field),
    field.isOptional ? optionalNumber : z.number(),
  ]);
  const shape: unknown = { ...Object.fromEntries(fields), ...(hasBmi(tracker) && { bmi: optionalNumber }) };
  return shape as Record<WireName | 'bmi', typeof optionalNumber>;
}

/** Ours alone. */
const source = z.optional(z.enum(READING_SOURCES));

export const wireReading = (tracker: Tracker) =>
  z.strictObject({ id, datetime: seconds, ...valueShape(tracker), source });

/** `date` defaults to now. `id` is ours alone: the record then takes the place of that reading. */
export const wireRecord = (tracker: Tracker) =>
  z.strictObject({ id: z.optional(id), date: z.optional(seconds), ...valueShape(tracker), source });

export type WireReading = z.output<ReturnType<typeof wireReading>>;

type WireValues = Partial<Record<WireName | 'bmi', number>>;

const numbers = z.array(z.number());

/**
 * Ours alone: readings as columns of one length. An id or a time is its difference from the one before. A source is its
 * place in `READING_SOURCES`. `values` has a column for each of the tracker's fields, with null where one is not filled.
 */
export const wireColumns = z.strictObject({
  ids: numbers,
  datetimes: numbers,
  sources: numbers,
  values: z.array(z.array(z.nullable(z.number()))),
});

export type WireColumns = z.output<typeof wireColumns>;

export function toReadingValues(tracker: Tracker, wire: WireValues): ReadingValues {
  const values: ReadingValues = {};
  for (const field of tracker.fields) {
    const value = wire[wireNameOf(tracker, field)];
    if (value !== undefined) values[field.name] = value;
  }
  return values;
}

export function toWireValues(tracker: Tracker, values: ReadingValues): WireValues {
  const wire: WireValues = {};
  for (const field of tracker.fields) {
    const value = values[field.name];
    if (value !== undefined) wire[wireNameOf(tracker, field)] = value;
  }
  const bmi = bmiOf(wire.value, wire.stature);
  return bmi === undefined ? wire : { ...wire, bmi };
}

export const toWireSeconds = (at: NewReading['at']) => Math.floor(at / 1000);

export function toWireReading(tracker: Tracker, { id, at, values, source }: Reading): WireReading {
  return { id, datetime: toWireSeconds(at), ...toWireValues(tracker, values), ...(source && { source }) };
}

export function toReading(tracker: Tracker, wire: Tolerated<WireReading>): Reading {
  const values = toReadingValues(tracker, wire);
  const bmi = wire.bmi || bmiOf(values.value, values.height);
  const reading: Reading = { id: wire.id, at: toInstant(wire.datetime), values };
  if (wire.source && wire.source !== 'unknown') reading.source = wire.source;
  if (bmi) reading.bmi = bmi;
  return reading;
}

export function readingsInColumns(tracker: Tracker, { ids, datetimes, sources, values }: WireColumns): Reading[] {
  // The decoder drops a bad cell, which would put every later value under another time.
  const isAligned = [datetimes, sources, ...values].every(({ length }) => length === ids.length);
  if (!isAligned || values.length !== tracker.fields.length) throw new FailureError(createFailure('badReply'));
  let [id, datetime] = [0, 0];
  const readings = ids.map((step, row): Reading => {
    id += step;
    datetime += datetimes[row] ?? 0;
    return { id, at: toInstant(datetime), values: {}, source: READING_SOURCES[sources[row] ?? -1] };
  });
  tracker.fields.forEach(({ name }, column) => {
    readings.forEach((reading, row) => {
      const value = values[column]?.[row] ?? undefined;
      if (value !== undefined) reading.values[name] = value;
    });
  });
  for (const reading of hasBmi(tracker) ? readings : []) {
    const bmi = bmiOf(reading.values.value, reading.values.height);
    if (bmi) reading.bmi = bmi;
  }
  return readings;
}
