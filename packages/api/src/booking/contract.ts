import { MAX_TEXT_LENGTH } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, seconds, text } from '../declaration/wire-types.ts';
import { wireSpecialist } from '../profile/wire.ts';
import { wireTask } from '../tasks/wire.ts';
import { wireStep } from './wire.ts';

/** A day is UTC midnight of the Moscow calendar day, which reads as that same day in both zones. */
const day = seconds;
const moscowTime = z.string().check(z.regex(/^\d\d:\d\d(:\d\d)?$/));
const slotId = z.int().check(z.minimum(1));

const availabilityFilter = {
  service_id: id,
  medical_area_id: z.optional(id),
  executor_id: z.optional(id),
};

export const taskSchema = operation({
  id: 'taskSchema',
  origin: 'spec',
  family: 'crm',
  method: 'POST',
  path: '/api/v1/cp/tasks/schema-td',
  access: { roles: PATIENT, owns: { task_id: 'task' } },
  input: z.strictObject({ service_id: id, version: z.literal('v2'), is_paid: z.boolean(), task_id: z.optional(id) }),
  reply: z.strictObject({ steps: z.array(wireStep) }),
});

export const availableDates = operation({
  id: 'availableDates',
  origin: 'spec',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/tasks/available-dates',
  access: { roles: PATIENT },
  input: z.strictObject(availabilityFilter),
  reply: listOf(z.strictObject({ date: day, enabled: z.boolean() })),
});

export const availableSlots = operation({
  id: 'availableSlots',
  origin: 'spec',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/tasks/available-slots',
  access: { roles: PATIENT },
  input: z.strictObject({ ...availabilityFilter, consultation_date: day }),
  reply: listOf(
    z.strictObject({
      id: slotId,
      enabled: z.boolean(),
      timeStart: moscowTime,
      timeEnd: z.optional(moscowTime),
      /** With the `appointment-details` capability. */
      executor: z.optional(wireSpecialist),
    }),
  ),
});

/** The answers to the service's form stand beside the fixed fields, each under its `field` name. */
export const createTask = operation({
  id: 'createTask',
  origin: 'assumed',
  family: 'crm',
  method: 'POST',
  path: '/api/v1/cp/tasks',
  timeoutSeconds: 60,
  idempotent: true,
  access: { roles: PATIENT, owns: { card_client_id: 'card', person_id: 'person' } },
  input: z.catchall(
    z.object({
      ...availabilityFilter,
      card_client_id: id,
      /** With the `booking-patient` capability. The account holder by default. */
      person_id: z.optional(id),
      tariff_id: z.optional(id),
      slot_id: z.optional(slotId),
      consultation_date: z.optional(day),
    }),
    z.union([text(MAX_TEXT_LENGTH), z.number(), z.undefined()]),
  ),
  reply: wireTask,
});
