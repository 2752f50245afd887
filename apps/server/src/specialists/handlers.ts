import { fieldMessages, utcDateOf, utcMidnightOf } from '@medcabinet/domain';
import { and, eq } from 'drizzle-orm';
import { bookableService } from '../booking/bookable-service.ts';
import { upcomingSlots, type Slot } from '../booking/slots.ts';
import { toWireSlot } from '../booking/wire.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found, invalid } from '../calls/refusal.ts';
import { toSeconds, wholeList } from '../calls/wire-values.ts';
import type { Database } from '../database/database.ts';
import { areas, staff, staffAreas } from '../desk/tables.ts';
import { favouritesOf } from './favourites.ts';
import { favouriteSpecialists } from './tables.ts';
import { toListedSpecialist } from './wire.ts';

/** Staff with no area, such as an admin, are not shown to patients. */
async function practising(db: Database, id: number) {
  const rows = await db
    .select({ member: staff, area: areas })
    .from(staff)
    .innerJoin(staffAreas, eq(staffAreas.staffId, staff.id))
    .innerJoin(areas, eq(areas.id, staffAreas.areaId))
    .where(eq(staff.id, id))
    .orderBy(areas.id);
  return { member: found(rows[0]).member, areas: rows.map(({ area }) => area) };
}

const DAYS_IN_SCHEDULE = 7;

const specialistsOf = (slots: Slot[]) => [
  ...new Map(slots.map(({ specialist }) => [specialist.id, specialist])).values(),
];

function freeByDay(upcoming: Slot[]) {
  const free = upcoming.filter(({ isFree }) => isFree);
  return [...new Set(free.map(({ day }) => day))].map((day) => ({
    date: toSeconds(utcMidnightOf(day)),
    slots: free.filter((slot) => slot.day === day),
  }));
}

export const specialistHandlers = {
  async specialists(input, { db, caller, now }) {
    const { timeStart = '00:00', timeEnd = '24:00', user_ids: wantedIds } = input;
    const areaId = input.medical_area_id ?? input.law_area_id;
    if (areaId === undefined) throw invalid({ medical_area_id: fieldMessages.required });
    const day = utcDateOf(input.consultation_date * 1000);
    const slots = (await upcomingSlots(db, { areaId }, input, now())).filter((slot) => slot.day === day);
    const favourites = await favouritesOf(db, caller.accountId);
    const isInWindow = (slot: { timeStart: string }) =>
      slot.timeStart >= timeStart.slice(0, 5) && slot.timeStart < timeEnd.slice(0, 5);

    const rows = specialistsOf(slots)
      .filter(({ id }) => wantedIds?.includes(id) ?? true)
      .map((member) => ({
        user_data: toListedSpecialist(member, favourites),
        user_slots: slots
          .filter(({ specialist }) => specialist.id === member.id)
          .map(toWireSlot)
          .filter(isInWindow),
      }))
      .filter((row) => row.user_slots.length > 0);
    if (input.sort_user_favorites) rows.sort((a, b) => b.user_data.is_favorite - a.user_data.is_favorite);
    return wholeList(rows);
  },

  async specialistsByDates(input, { db, caller, now }) {
    const days = freeByDay(await upcomingSlots(db, await bookableService(db, input.service_id), input, now()));
    const favourites = await favouritesOf(db, caller.accountId);
    return wholeList(
      days.map(({ date, slots }) => ({
        date,
        users: specialistsOf(slots).map((member) => toListedSpecialist(member, favourites)),
      })),
    );
  },

  async specialistSchedule(input, { db, now }) {
    const days = freeByDay(await upcomingSlots(db, await bookableService(db, input.service_id), input, now()));
    return wholeList(
      days.slice(0, DAYS_IN_SCHEDULE).map(({ date, slots }) => ({ date, slots: slots.map(toWireSlot) })),
    );
  },

  async specialist({ specialistId }, { db, caller }) {
    const { member, areas: own } = await practising(db, specialistId);
    return {
      ...toListedSpecialist(member, await favouritesOf(db, caller.accountId)),
      medical_area_ids: own.filter(({ isLegal }) => !isLegal).map(({ id }) => id),
      experience: member.about,
      education: member.education,
    };
  },

  async setFavoriteSpecialist({ specialistId: staffId, is_favorite: isFavourite }, { db, caller: { accountId } }) {
    await practising(db, staffId);
    const isThis = and(eq(favouriteSpecialists.accountId, accountId), eq(favouriteSpecialists.staffId, staffId));
    await (isFavourite
      ? db.insert(favouriteSpecialists).values({ accountId, staffId }).onConflictDoNothing()
      : db.delete(favouriteSpecialists).where(isThis));
    return {};
  },
} satisfies HttpHandlers;
