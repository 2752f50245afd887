import { scheduleLimits } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { operation, STAFF } from '../declaration/declaration.ts';
import { id, nothing, text } from '../declaration/wire-types.ts';

/** A specialist reaches their own schedule, and an admin anyone's. */
const ofSchedule = {
  origin: 'extension',
  family: 'account',
  path: '/api/v1/desk/staff/{staff_id}/schedule',
  access: { roles: STAFF, owns: { staff_id: 'staff' } },
} as const;

const shift = z.strictObject({
  weekday: z.int().check(z.minimum(1), z.maximum(7)),
  startMinute: z.int(),
  endMinute: z.int(),
});

const schedule = {
  shifts: z.array(shift).check(z.maxLength(7 * scheduleLimits.shiftsPerDay)),
  absences: z.array(z.strictObject({ start: text(10), end: text(10) })).check(z.maxLength(scheduleLimits.absences)),
};

/** Absences that are over are left out. */
export const deskSchedule = operation({
  ...ofSchedule,
  id: 'deskSchedule',
  method: 'GET',
  input: z.strictObject({ staff_id: id }),
  reply: z.strictObject(schedule),
});

/** Replaces the schedule. A 409 names, under `errors["tasks.ID"]`, each booking that would fall outside it. */
export const deskSaveSchedule = operation({
  ...ofSchedule,
  id: 'deskSaveSchedule',
  method: 'PUT',
  input: z.strictObject({ staff_id: id, ...schedule }),
  reply: nothing,
});
