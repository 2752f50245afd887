import type { Specialist } from '../people/specialist.ts';
import type { PlainDate } from '../time/plain-date.ts';
import type { Instant } from '../time/zones.ts';

/** Booking runs from the Moscow today to this many days after it, inclusive. */
export const BOOKING_HORIZON_DAYS = 30;

export interface BookingDay {
  /** The day in Moscow. */
  date: PlainDate;
  /** The server's own value for the day, sent back untouched. */
  key: number;
  isEnabled: boolean;
}

export interface Slot {
  id: number;
  day: BookingDay;
  startsAt: Instant;
  /** Absent where the back end does not say. */
  endsAt?: Instant;
  isEnabled: boolean;
  /** From the video schedule, which is booked by its time and not by this id. */
  isVideo?: boolean;
  specialist?: Specialist;
}

/** The earliest free one. Of several doctors with that time, the one listed first. */
export function soonestSlot(slots: Slot[]): Slot | undefined {
  return slots.filter(({ isEnabled }) => isEnabled).sort((a, b) => a.startsAt - b.startsAt)[0];
}
