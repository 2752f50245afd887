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
import type { Config } from '../config/defaults.ts';
import { id, seconds, toInstant } from '../declaration/wire-types.ts';
import { toListedSpecialist, wireListedSpecialist } from '../specialists/wire.ts';

/** A day is UTC midnight of the Moscow calendar day, which reads as that same day in both zones. */
export const dayKey = seconds;
export const slotId = z.int().check(z.minimum(1));
export const moscowTime = z.string().check(z.regex(/^\d\d:\d\d(:\d\d)?$/));

export const idList = z.array(id).check(z.maxLength(100));

/** The topics are `tag_ids[]` here and `tags_ids` in a booking. */
export const areaFilter = {
  medical_area_id: z.optional(id),
  law_area_id: z.optional(id),
  'tag_ids[]': z.optional(idList),
};

export const wireDay = z.strictObject({ date: dayKey, enabled: z.boolean() });

export const wireSlot = z.strictObject({
  id: slotId,
  enabled: z.boolean(),
  timeStart: moscowTime,
  timeEnd: z.optional(moscowTime),
  /** With the `appointment-details` capability. */
  executor: z.optional(wireListedSpecialist),
});

export function toBookingDay({ date, enabled }: z.output<typeof wireDay>): BookingDay {
  return { date: dateInZone(toInstant(date), MOSCOW_ZONE), key: date, isEnabled: enabled };
}

const minuteOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));

export function toSlot(wire: Tolerated<z.output<typeof wireSlot>>, day: BookingDay, config: Config): Slot {
  const start = minuteOf(wire.timeStart);
  const end = wire.timeEnd === undefined ? undefined : minuteOf(wire.timeEnd);
  const at = (minute: number) => instantInZone(day.date, minute, MOSCOW_ZONE);
  return {
    id: wire.id,
    day,
    startsAt: at(start),
    // The day's last slot ends at or after midnight.
    endsAt: end === undefined ? undefined : at(end < start ? end + 24 * 60 : end),
    isEnabled: wire.enabled,
    specialist: wire.executor && toListedSpecialist(wire.executor, config),
  };
}

/** The specification gives no error for a lost slot, so a bare conflict or a complaint about the slot means that. */
export function namingLostSlot(error: unknown): unknown {
  const { kind, reason, fields } = failureOf(error);
  const isSlotLost = !reason && (kind === 'conflict' || fields?.slot_id !== undefined);
  return isSlotLost ? new FailureError(createFailure('conflict', { reason: 'slotTaken' })) : error;
}
