import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, listQuery, text } from '../declaration/wire-types.ts';
import { wireTask } from '../tasks/wire.ts';
import { wireAnswer, wireDateTime, wireDentistry } from './answers.ts';
import { areaFilter, dayKey, idList, moscowTime, slotId, wireDay, wireSlot } from './availability.ts';
import { wireField, wireStep } from './wire.ts';

const availabilityFilter = { ...areaFilter, service_id: id, executor_id: z.optional(id) };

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

/** The specification's `GET /api/v1/{route}`: the cabinet follows the route that a step names, and this is our server's. */
export const formSchema = operation({
  id: 'formSchema',
  origin: 'spec',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/forms/{service_id}/{step}',
  access: { roles: PATIENT },
  input: z.strictObject({ service_id: id, step: id }),
  reply: z.array(wireField),
});

export const availableDates = operation({
  id: 'availableDates',
  origin: 'spec',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/tasks/available-dates',
  access: { roles: PATIENT },
  input: z.strictObject(availabilityFilter),
  reply: listOf(wireDay),
});

export const availableSlots = operation({
  id: 'availableSlots',
  origin: 'spec',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/tasks/available-slots',
  access: { roles: PATIENT },
  input: z.strictObject({ ...availabilityFilter, consultation_date: dayKey }),
  reply: listOf(wireSlot),
});

export const videoDates = { ...availableDates, id: 'videoDates', path: '/api/v1/cp/tasks/video-dates' };

export const videoSchedule = operation({
  id: 'videoSchedule',
  origin: 'spec',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/tasks/video-schedule',
  access: { roles: PATIENT },
  input: availableSlots.input,
  reply: listOf(z.strictObject({ id: slotId, name: moscowTime, enabled: z.optional(z.boolean()) })),
});

/** The options of a form's `select`. The field's `resource_label` says which field of a row names it. */
export const directory = operation({
  id: 'directory',
  origin: 'spec',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/{resource}',
  access: { roles: PATIENT },
  input: z.strictObject({ resource: text(100), page: listQuery.shape.page, perPage: listQuery.shape.perPage }),
  reply: listOf(z.record(z.string(), z.unknown())),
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
  access: { roles: PATIENT, owns: { card_client_id: 'card', person_id: 'person', related_task_id: 'task' } },
  input: z.catchall(
    z.object({
      service_id: id,
      medical_area_id: z.optional(id),
      law_area_id: z.optional(id),
      executor_id: z.optional(id),
      tags_ids: z.optional(idList),
      video_datetime: z.optional(wireDateTime),
      survey_id: z.optional(id),
      integrated_dentistry: z.optional(wireDentistry),
      card_client_id: id,
      /** With the `booking-patient` capability. The account holder by default. */
      person_id: z.optional(id),
      tariff_id: z.optional(id),
      slot_id: z.optional(slotId),
      consultation_date: z.optional(dayKey),
      /** The earlier task that this consultation follows up. */
      related_task_id: z.optional(id),
    }),
    wireAnswer,
  ),
  reply: wireTask,
});
