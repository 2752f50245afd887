import {
  addDays,
  BOOKING_HORIZON_DAYS,
  dateInZone,
  instantInZone,
  MOSCOW_ZONE,
  SLOT_MINUTES,
  utcDateOf,
  weekdayOf,
  type Instant,
  type PlainDate,
} from '@medcabinet/domain';
import { and, eq, gt, inArray, ne } from 'drizzle-orm';
import { because, invalid, Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { staff, staffAreas } from '../desk/tables.ts';
import { takesTopics } from '../specialists/topics.ts';
import { holdSchedules } from '../schedule/lock.ts';
import { readAbsences } from '../schedule/read-schedule.ts';
import { tasks } from '../tasks/tables.ts';
import { shifts } from './tables.ts';

const MINUTE_MS = 60_000;
export const SLOT_MS = SLOT_MINUTES * MINUTE_MS;

export interface Slot {
  id: number;
  day: PlainDate;
  startsAt: Instant;
  specialist: typeof staff.$inferSelect;
  isFree: boolean;
}

interface SlotFilter {
  medical_area_id?: number;
  law_area_id?: number;
  'tag_ids[]'?: number[];
  executor_id?: number;
}

/** Slots are not stored, so an id is the specialist's id followed by eight digits of minutes since the Unix epoch. */
export const slotId = (specialistId: number, startsAt: Instant) => specialistId * 1e8 + startsAt / MINUTE_MS;

export function bookingDays(now: Instant): PlainDate[] {
  const today = dateInZone(now, MOSCOW_ZONE);
  return Array.from({ length: BOOKING_HORIZON_DAYS + 1 }, (_, offset) => addDays(today, offset));
}

function slotStarts(day: PlainDate, shift: typeof shifts.$inferSelect): Instant[] {
  if (shift.weekday !== weekdayOf(day)) return [];
  const first = instantInZone(day, shift.startMinute, MOSCOW_ZONE);
  const length = Math.floor((shift.endMinute - shift.startMinute) / SLOT_MINUTES);
  return Array.from({ length }, (_, index) => first + index * SLOT_MS);
}

async function takenSlotIds(db: Database, specialistIds: number[], now: Instant) {
  const booked = await db
    .select({ specialistId: tasks.specialistId, startsAt: tasks.startsAt })
    .from(tasks)
    .where(and(inArray(tasks.specialistId, specialistIds), gt(tasks.startsAt, now), ne(tasks.status, 'cancelled')));
  return new Set(booked.map(({ specialistId, startsAt }) => slotId(specialistId ?? 0, startsAt ?? 0)));
}

/** Every slot of the service from now to the end of the booking horizon, earliest first. */
export async function upcomingSlots(
  db: Database,
  { areaId }: { areaId: number | null },
  filter: SlotFilter,
  now: Instant,
): Promise<Slot[]> {
  if (areaId === null || areaId !== (filter.medical_area_id ?? filter.law_area_id ?? areaId)) return [];
  await holdSchedules(db);
  const isAway = await readAbsences(db, now);
  const week = await db
    .select({ shift: shifts, specialist: staff })
    .from(shifts)
    .innerJoin(staff, and(eq(staff.id, shifts.specialistId), eq(staff.isActive, true)))
    .innerJoin(staffAreas, eq(staffAreas.staffId, staff.id))
    .where(
      and(
        eq(staffAreas.areaId, areaId),
        takesTopics(db, areaId, filter['tag_ids[]']),
        filter.executor_id ? eq(staff.id, filter.executor_id) : undefined,
      ),
    );
  const taken = await takenSlotIds(db, [...new Set(week.map(({ specialist }) => specialist.id))], now);

  const slots = bookingDays(now).flatMap((day) =>
    week.flatMap(({ shift, specialist }) =>
      slotStarts(day, shift).map((startsAt) => {
        const id = slotId(specialist.id, startsAt);
        return { id, day, startsAt, specialist, isFree: !taken.has(id) };
      }),
    ),
  );
  return slots
    .filter((slot) => slot.startsAt > now && !isAway(slot.specialist.id, slot.day))
    .sort((a, b) => a.startsAt - b.startsAt || a.id - b.id);
}

/** For a client that cannot tell doctors apart: each time once, with a free doctor if there is one. */
export function onePerTime(slots: Slot[]): Slot[] {
  const byTime = new Map<Instant, Slot>();
  for (const slot of slots) if (!byTime.get(slot.startsAt)?.isFree) byTime.set(slot.startsAt, slot);
  return [...byTime.values()];
}

export const slotTaken = () => new Refusal(409, because('slotTaken'));

/** Whether the slot is free is left to the unique index of tasks, which alone can tell under a race. */
export function pickSlot(slots: Slot[], id: number, wireDay: number | undefined): Slot {
  const slot = slots.find((each) => each.id === id);
  if (!slot) throw slotTaken();
  if (wireDay !== undefined && utcDateOf(wireDay * 1000) !== slot.day) {
    throw invalid({ consultation_date: 'Выбранное время относится к другому дню' });
  }
  return slot;
}
