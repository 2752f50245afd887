import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, nothing } from '../declaration/wire-types.ts';

const answer = { origin: 'assumed', family: 'crm', method: 'POST', reply: nothing } as const;

/** Answers the task's open `client_care` prompt. With none open it changes nothing, so it may be repeated. */
export const clientCare = operation({
  ...answer,
  id: 'clientCare',
  path: '/api/v1/cp/tasks/{id}/client-care',
  access: { roles: PATIENT, owns: { id: 'task' } },
  input: z.strictObject({ id, type: z.enum(['yes', 'no']) }),
});

/** «Нет» to the open `missed_call` prompt. It cancels the consultation too, unless the doctor has already answered. */
export const cancelMissedCall = operation({
  ...answer,
  id: 'cancelMissedCall',
  path: '/api/v1/cp/tasks/{id}/cancel-missed-call',
  access: { roles: PATIENT, owns: { id: 'task' } },
  input: z.strictObject({ id }),
});
