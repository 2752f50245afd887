import { MOSCOW_ZONE, timeInZone, utcDateOf, utcMidnightOf, type Instant } from '@medcabinet/domain';
import { toSeconds, wholeList } from '../calls/wire-values.ts';
import { toWireSpecialist } from '../profile/wire.ts';
import type { Settings } from '../startup/settings.ts';
import { bookingDays, onePerTime, SLOT_MS, type Slot } from './slots.ts';

export function toWireDays(upcoming: Slot[], now: Instant) {
  const freeDays = new Set(upcoming.filter((slot) => slot.isFree).map((slot) => slot.day));
  return wholeList(
    bookingDays(now).map((day) => ({ date: toSeconds(utcMidnightOf(day)), enabled: freeDays.has(day) })),
  );
}

export function toWireSlots(upcoming: Slot[], wireDay: number, { hasExtensions }: Settings) {
  const day = utcDateOf(wireDay * 1000);
  const slots = upcoming.filter((slot) => slot.day === day);
  return wholeList(
    (hasExtensions ? slots : onePerTime(slots)).map((slot) => ({
      id: slot.id,
      enabled: slot.isFree,
      timeStart: timeInZone(slot.startsAt, MOSCOW_ZONE),
      timeEnd: timeInZone(slot.startsAt + SLOT_MS, MOSCOW_ZONE),
      ...(hasExtensions && { executor: toWireSpecialist(slot.specialist) }),
    })),
  );
}
