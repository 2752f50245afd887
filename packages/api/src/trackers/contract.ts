import { byTargeted, byTracker, trackers } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { id, nothing, seconds, text } from '../declaration/wire-types.ts';
import { diaryEvent, readsDiary, writesDiary } from '../diary/declare.ts';
import { MAX_READINGS_PER_WRITE, eventNames, wireColumns, wireReading, wireRecord } from './wire.ts';

const someOf = <Item extends z.ZodMiniType>(item: Item) =>
  z.array(item).check(z.minLength(1), z.maxLength(MAX_READINGS_PER_WRITE));

/** The readings of the 24 hours from `date`, the patient's own midnight, oldest first. */
export const metricDay = byTracker((tracker) =>
  diaryEvent({
    id: `${eventNames(tracker).reads}/day`,
    origin: 'spec',
    access: readsDiary(tracker.module),
    input: { date: seconds },
    reply: z.array(wireReading(tracker)),
  }),
);

/**
 * The readings from the second `startDate` to the second `endDate`, under the midnight of each day that has any.
 * `timeZone` is ours alone; without it every day has 24 hours, counted from `startDate`. So is `inColumns`, which
 * asks for the whole period as the `columns` of one entry.
 */
export const metricMonth = byTracker((tracker) =>
  diaryEvent({
    id: `${eventNames(tracker).reads}/month`,
    origin: 'spec',
    access: readsDiary(tracker.module),
    input: {
      startDate: seconds,
      endDate: seconds,
      timeZone: z.optional(text(100)),
      inColumns: z.optional(z.boolean()),
    },
    reply: z.array(
      z.strictObject({ date: seconds, list: z.array(wireReading(tracker)), columns: z.optional(wireColumns) }),
    ),
  }),
);

/** Stores all of the records or none. */
export const metricStore = byTracker((tracker) =>
  diaryEvent({
    id: `${eventNames(tracker).writes}/store`,
    origin: 'spec',
    access: writesDiary(tracker.module),
    input: { data: someOf(wireRecord(tracker)) },
    reply: z.strictObject({ ids: z.array(id) }),
  }),
);

/** An id that is not among this person's readings of this metric is passed over. */
export const metricDelete = byTracker((tracker) =>
  diaryEvent({
    id: `${eventNames(tracker).writes}/delete`,
    origin: 'spec',
    access: writesDiary(tracker.module),
    input: { ids: someOf(id) },
    reply: nothing,
  }),
);

/** Null is no target. */
const target = { value: z.nullable(z.number()) };

export const targetGet = byTargeted((tracker) =>
  diaryEvent({
    id: `${eventNames(tracker).target}/get`,
    origin: 'spec',
    access: readsDiary(tracker.module),
    input: {},
    reply: z.strictObject(target),
  }),
);

export const targetStore = byTargeted((tracker) =>
  diaryEvent({
    id: `${eventNames(tracker).target}/store`,
    origin: 'spec',
    access: writesDiary(tracker.module),
    input: target,
    reply: z.strictObject(target),
    alwaysAnswered: true,
  }),
);

/** The drinks of the 24 hours from `date`, oldest first. */
export const caffeineDrinks = diaryEvent({
  id: 'caffeine-drink/get',
  origin: 'spec',
  access: readsDiary('CAFFEINE'),
  input: { date: seconds },
  reply: z.array(z.extend(z.omit(wireReading(trackers.caffeine), { datetime: true }), { timestamp: seconds })),
});

/** The latest and the earliest weighing, and the latest height that was given with any. */
export const weightOverview = diaryEvent({
  id: 'weight/overview',
  origin: 'assumed',
  access: readsDiary('WEIGHT'),
  input: {},
  reply: z.strictObject({
    current: z.optional(wireReading(trackers.weight)),
    initial: z.optional(wireReading(trackers.weight)),
    stature: z.optional(z.number()),
  }),
});
