import { ECG_LIMITS } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { id, nothing, seconds, text } from '../declaration/wire-types.ts';
import { diaryEvent, readsDiary, writesDiary } from '../diary/declare.ts';
import { wireEcg, wireEcgSummary } from './wire.ts';

const MAX_RECORDS_PER_WRITE = 10;

const between = (least: number, most: number) => z.number().check(z.minimum(least), z.maximum(most));

const someOf = <Item extends z.ZodMiniType>(item: Item) =>
  z.array(item).check(z.minLength(1), z.maxLength(MAX_RECORDS_PER_WRITE));

function spreadUpTo(most: number) {
  const figure = z.nullish(between(0, most));
  return z.nullish(z.strictObject({ min: figure, medium: figure, max: figure }));
}

/** All of the person's recordings, newest first. */
export const ecgList = diaryEvent({
  id: 'ecg/list',
  origin: 'spec',
  access: readsDiary('ECG'),
  input: {},
  reply: z.array(wireEcgSummary),
});

export const ecgDetail = diaryEvent({
  id: 'ecg/detail',
  origin: 'spec',
  access: readsDiary('ECG'),
  input: { id },
  reply: wireEcg,
});

/** For an app or a bracelet. A record with a `sampleRate` and no figures of its own gets the server's. */
export const ecgStore = diaryEvent({
  id: 'ecg/store',
  origin: 'spec',
  access: writesDiary('ECG'),
  input: {
    data: someOf(
      z.strictObject({
        date: z.optional(seconds),
        measureData: z.array(z.nullable(between(-1e8, 1e8))).check(z.minLength(2)),
        sampleRate: z.optional(between(ECG_LIMITS.minSampleRate, ECG_LIMITS.maxSampleRate)),
        pulse: spreadUpTo(350),
        qt: spreadUpTo(1000),
        hrv: spreadUpTo(2000),
        diseases: z.nullish(text(2000)),
        /** Ours alone, as are the rest: they bring a deleted recording back as it was. */
        source: wireEcgSummary.shape.source,
        lead: z.optional(text(2000)),
        symptoms: z.optional(text(2000)),
      }),
    ),
  },
  reply: z.strictObject({ ids: z.array(id) }),
});

/** An id that is not among this person's recordings is passed over. */
export const ecgDelete = diaryEvent({
  id: 'ecg/delete',
  origin: 'extension',
  access: writesDiary('ECG'),
  input: { ids: someOf(id) },
  reply: nothing,
});
