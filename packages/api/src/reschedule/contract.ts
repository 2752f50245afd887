import * as z from 'zod/mini';
import { dayKey, slotId, wireDay, wireSlot } from '../booking/availability.ts';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, nothing } from '../declaration/wire-types.ts';

const ofOwnTask = { family: 'crm', access: { roles: PATIENT, owns: { id: 'task' } } } as const;

export const canRescheduleTask = operation({
  ...ofOwnTask,
  id: 'canRescheduleTask',
  origin: 'assumed',
  method: 'GET',
  path: '/api/v1/cp/tasks/{id}/can-reschedule',
  input: z.strictObject({ id }),
  /** `reason` is a sentence for the patient. */
  reply: z.strictObject({ can_reschedule: z.boolean(), reason: z.optional(z.string()) }),
});

export const taskDates = operation({
  ...ofOwnTask,
  id: 'taskDates',
  origin: 'spec',
  method: 'GET',
  path: '/api/v1/cp/tasks/{id}/available-dates',
  input: z.strictObject({ id }),
  reply: listOf(wireDay),
});

/** The specification gives the path and no parameter, but a slot has only a time of day, so the day is assumed. */
export const taskSlots = operation({
  ...ofOwnTask,
  id: 'taskSlots',
  origin: 'assumed',
  method: 'GET',
  path: '/api/v1/cp/tasks/{id}/available-slots',
  input: z.strictObject({ id, consultation_date: dayKey }),
  reply: listOf(wireSlot),
});

/** Takes the new slot and frees the old one, or does neither. It answers an open `select_timeslot` or `missed_call`. */
export const setDatetime = operation({
  ...ofOwnTask,
  id: 'setDatetime',
  origin: 'assumed',
  method: 'POST',
  path: '/api/v1/cp/tasks/{id}/set-datetime',
  input: z.strictObject({ id, slot_id: slotId, consultation_date: dayKey }),
  reply: nothing,
});

/** A consultation goes back to its card and frees its slot. Cancelling a cancelled task changes nothing. */
export const cancelTask = operation({
  ...ofOwnTask,
  id: 'cancelTask',
  origin: 'assumed',
  method: 'POST',
  path: '/api/v1/cp/tasks/{id}/cancel',
  input: z.strictObject({ id }),
  reply: nothing,
});
