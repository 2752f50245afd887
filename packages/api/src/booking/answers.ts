import {
  dateTimeIn,
  filesIn,
  MAX_TEXT_LENGTH,
  MOSCOW_ZONE,
  timeInZone,
  utcMidnightOf,
  type BookingRequest,
  type FormField,
  type Slot,
} from '@medcabinet/domain';
import * as z from 'zod/mini';
import { seconds, text } from '../declaration/wire-types.ts';
import { fileIds } from '../files/wire.ts';

const upTo = (limit: number) => z.int().check(z.minimum(0), z.maximum(limit));

/** `date` is a day as in the lists of free days, and the time is Moscow's. */
export const wireDateTime = z.strictObject({ date: seconds, hours: upTo(23), minutes: upTo(59) });

const scalar = z.optional(z.union([text(MAX_TEXT_LENGTH), z.number()]));

export const wireDentistry = z.strictObject({ city: scalar, year: scalar, phone: scalar });

export const wireAnswer = z.union([
  text(MAX_TEXT_LENGTH),
  z.number(),
  z.undefined(),
  fileIds,
  wireDateTime,
  wireDentistry,
]);

export type WireAnswer = z.output<typeof wireAnswer>;

/** Assumed: a form names the parts of `integrated_dentistry` with this prefix. */
export const DENTISTRY_PREFIX = 'integrated_dentistry.';

function toWireAnswer(name: string, answer: string, type: FormField['type'] | undefined): WireAnswer {
  if (type === 'file') return filesIn(answer).map(({ id }) => id);
  const moment = type === 'datetime' && dateTimeIn(answer);
  if (moment) return { ...moment, date: utcMidnightOf(moment.date) / 1000 };
  return name.endsWith('_id') && /^[1-9]\d{0,9}$/.test(answer) ? Number(answer) : answer;
}

export function toWireAnswers({ answers, structuredFields }: Pick<BookingRequest, 'answers' | 'structuredFields'>) {
  const wire: Record<string, WireAnswer> = {};
  const dentistry: Record<string, string> = {};
  for (const [name, answer] of Object.entries(answers)) {
    if (name.startsWith(DENTISTRY_PREFIX)) dentistry[name.slice(DENTISTRY_PREFIX.length)] = answer;
    else wire[name] = toWireAnswer(name, answer, structuredFields?.find((field) => field.name === name)?.type);
  }
  if (Object.keys(dentistry).length > 0) wire.integrated_dentistry = dentistry;
  return wire;
}

export function toWireTime(slot: Slot | undefined) {
  if (!slot?.isVideo) return { executor_id: slot?.specialist?.id, slot_id: slot?.id, consultation_date: slot?.day.key };
  const [hours = 0, minutes = 0] = timeInZone(slot.startsAt, MOSCOW_ZONE).split(':').map(Number);
  return { video_datetime: { date: slot.day.key, hours, minutes } };
}
