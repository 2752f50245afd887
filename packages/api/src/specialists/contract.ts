import * as z from 'zod/mini';
import { areaFilter, dayKey, idList, moscowTime, wireSlot } from '../booking/availability.ts';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, nothing } from '../declaration/wire-types.ts';
import { wireListedSpecialist, wireSpecialistDetails } from './wire.ts';

const forPatients = { family: 'crm', access: { roles: PATIENT } } as const;

/** Those who work on a day, each with that day's times from `timeStart` and before `timeEnd`. */
export const specialists = operation({
  ...forPatients,
  id: 'specialists',
  origin: 'spec',
  method: 'GET',
  path: '/api/v1/cp/specialists',
  input: z.strictObject({
    ...areaFilter,
    consultation_date: dayKey,
    timeStart: z.optional(moscowTime),
    timeEnd: z.optional(moscowTime),
    sort_user_favorites: z.optional(z.literal([0, 1])),
    user_ids: z.optional(idList),
  }),
  reply: listOf(z.strictObject({ user_data: wireListedSpecialist, user_slots: z.array(wireSlot) })),
});

/** For each day to come, those who still have a free time in it. */
export const specialistsByDates = operation({
  ...forPatients,
  id: 'specialistsByDates',
  origin: 'spec',
  method: 'GET',
  path: '/api/v1/cp/profile/available-user-by-dates',
  input: z.strictObject({ ...areaFilter, service_id: id }),
  reply: listOf(z.strictObject({ date: dayKey, users: z.array(wireListedSpecialist) })),
});

/** One specialist's nearest days that have a free time. */
export const specialistSchedule = operation({
  ...forPatients,
  id: 'specialistSchedule',
  origin: 'spec',
  method: 'GET',
  path: '/api/v1/cp/schedule',
  input: z.strictObject({ service_id: id, executor_id: id }),
  reply: listOf(z.strictObject({ date: dayKey, slots: z.array(wireSlot) })),
});

export const specialist = operation({
  ...forPatients,
  id: 'specialist',
  origin: 'assumed',
  method: 'GET',
  path: '/api/v1/cp/specialists/{specialistId}',
  input: z.strictObject({ specialistId: id }),
  reply: wireSpecialistDetails,
});

export const setFavoriteSpecialist = operation({
  ...forPatients,
  id: 'setFavoriteSpecialist',
  origin: 'assumed',
  method: 'POST',
  path: '/api/v1/cp/specialists/{specialistId}/favorite',
  input: z.strictObject({ specialistId: id, is_favorite: z.literal([0, 1]) }),
  reply: nothing,
});
