import {
  createFailure,
  dateInZone,
  FailureError,
  failureOf,
  instantInZone,
  MOSCOW_ZONE,
  type BookingDay,
  type Slot,
} from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import { seconds, toInstant } from '../declaration/wire-types.ts';
import { toSpecialist, wireSpecialist } from '../profile/wire.ts';

/** A day is UTC midnight of the Moscow calendar day, which reads as that same day in both zones. */
export const dayKey = seconds;
export const slotId = z.int().check(z.minimum(1));
const moscowTime = z.string().check(z.regex(/^\d\d:\d\d(:\d\d)?$/));

export const wireDay = z.strictObject({ date: dayKey, enabled: z.boolean() });

export const wireSlot = z.strictObject({
  id: slotId,
  enabled: z.boolean(),
  timeStart: moscowTime,
  timeEnd: z.optional(moscowTime),
  /** With the `appointment-details` capability. */
  executor: z.optional(wireSpecialist),
});

export function toBookingDay({ date, enabled }: z.output<typeof wireDay>): BookingDay {
  return { date: dateInZone(toInstant(date), MOSCOW_ZONE), key: date, isEnabled: enabled };
}

export function toSlot(
  { id, enabled, timeStart, executor }: Tolerated<z.output<typeof wireSlot>>,
  day: BookingDay,
): Slot {
  const minute = Number(timeStart.slice(0, 2)) * 60 + Number(timeStart.slice(3, 5));
  return {
    id,
    day,
    startsAt: instantInZone(day.date, minute, MOSCOW_ZONE),
    isEnabled: enabled,
    specialist: executor && toSpecialist(executor),
  };
}

/** The specification gives no error for a lost slot, so a bare conflict or a complaint about the slot means that. */
export function namingLostSlot(error: unknown): unknown {
  const { kind, reason, fields } = failureOf(error);
  const isSlotLost = !reason && (kind === 'conflict' || fields?.slot_id !== undefined);
  return isSlotLost ? new FailureError(createFailure('conflict', { reason: 'slotTaken' })) : error;
}
