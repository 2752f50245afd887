import { MOSCOW_ZONE, timeInZone, utcDateOf, utcMidnightOf, type Instant } from '@medcabinet/domain';
import { toSeconds, wholeList } from '../calls/wire-values.ts';
import { toListedSpecialist } from '../specialists/wire.ts';
import type { Settings } from '../startup/settings.ts';
import { bookingDays, onePerTime, SLOT_MS, type Slot } from './slots.ts';

export function toWireDays(upcoming: Slot[], now: Instant) {
  const freeDays = new Set(upcoming.filter((slot) => slot.isFree).map((slot) => slot.day));
  return wholeList(
    bookingDays(now).map((day) => ({ date: toSeconds(utcMidnightOf(day)), enabled: freeDays.has(day) })),
  );
}

export const toWireSlot = (slot: Slot) => ({
  id: slot.id,
  enabled: slot.isFree,
  timeStart: timeInZone(slot.startsAt, MOSCOW_ZONE),
  timeEnd: timeInZone(slot.startsAt + SLOT_MS, MOSCOW_ZONE),
});

const onDay = (upcoming: Slot[], wireDay: number) => upcoming.filter(({ day }) => day === utcDateOf(wireDay * 1000));

/** The patient's favourite doctors come first. */
export function toWireSlots(
  upcoming: Slot[],
  wireDay: number,
  { hasExtensions }: Settings,
  favourites: ReadonlySet<number> = new Set(),
) {
  const slots = onDay(upcoming, wireDay);
  if (!hasExtensions) return wholeList(onePerTime(slots).map(toWireSlot));
  const listed = slots.map((slot) => ({
    ...toWireSlot(slot),
    executor: toListedSpecialist(slot.specialist, favourites),
  }));
  return wholeList(listed.sort((a, b) => b.executor.is_favorite - a.executor.is_favorite));
}

/** The id is the time's own, so it stays the same while one doctor after another is booked. */
export function toWireVideoTimes(upcoming: Slot[], wireDay: number) {
  return wholeList(
    onePerTime(onDay(upcoming, wireDay)).map(({ startsAt, isFree }) => ({
      id: toSeconds(startsAt),
      name: timeInZone(startsAt, MOSCOW_ZONE),
      enabled: isFree,
    })),
  );
}
