import * as z from 'zod/mini';
import { dayKey, wireSlot } from '../booking/availability.ts';
import { createTask } from '../booking/contract.ts';
import { wireTags } from '../booking/wire.ts';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, nothing, seconds } from '../declaration/wire-types.ts';
import { wireTask } from '../tasks/wire.ts';

const roubles = z.number().check(z.minimum(0), z.maximum(20_000_000));

const ofOwnTask = {
  origin: 'assumed',
  family: 'crm',
  access: { roles: PATIENT, owns: { id: 'task' } },
  input: z.strictObject({ id }),
} as const;

/** `createTask` for a service with a `buy` step. The task holds its slot and is not booked until it is paid for. */
export const storeBooked = operation({
  id: 'storeBooked',
  origin: 'assumed',
  family: 'crm',
  method: 'POST',
  path: '/api/v1/cp/tasks/store-booked',
  timeoutSeconds: 60,
  idempotent: true,
  access: createTask.access,
  /** `price` is the one that the patient saw. It is only compared with the server's own. */
  input: z.extend(createTask.input, { price: roubles }),
  reply: wireTask,
});

/** Changes the time and the answers of an unfinished task. Its card, service and patient stay. */
export const updateTask = operation({
  id: 'updateTask',
  origin: 'assumed',
  family: 'crm',
  method: 'POST',
  path: '/api/v1/cp/tasks/{id}/update',
  timeoutSeconds: 60,
  access: {
    roles: PATIENT,
    owns: { id: 'task', card_client_id: 'card', person_id: 'person', related_task_id: 'task' },
  },
  input: z.extend(createTask.input, { id }),
  reply: wireTask,
});

/** How the payment of a bought consultation stands, with the choices from which its booking can be resumed. */
export const taskBill = operation({
  ...ofOwnTask,
  id: 'taskBill',
  method: 'GET',
  path: '/api/v1/cp/tasks/{id}/bill',
  reply: z.strictObject({
    status: z.enum(['paid', 'unpaid', 'declined', 'slotLost', 'paidButSlotLost', 'cancelled']),
    price: roubles,
    credit: z.optional(roubles),
    held_until: z.nullish(seconds),
    person_id: z.optional(id),
    answers: z.record(z.string(), z.string()),
    tags: z.optional(wireTags),
    time: z.nullish(z.strictObject({ consultation_date: dayKey, slot: wireSlot })),
  }),
});

/** Holds the slot afresh. There is no address when nothing is left to pay. A repeat gives the same checkout. */
export const payTask = operation({
  ...ofOwnTask,
  id: 'payTask',
  method: 'POST',
  path: '/api/v1/cp/tasks/{id}/pay',
  reply: z.strictObject({ payment_url: z.nullish(z.string()) }),
});

/** What the next bought consultation will be cheaper by. */
export const credit = operation({
  id: 'credit',
  origin: 'extension',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/credit',
  access: { roles: PATIENT },
  input: nothing,
  reply: z.strictObject({ amount: z.number() }),
});
