import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, seconds } from '../declaration/wire-types.ts';
import { wireTask } from '../tasks/wire.ts';
import { inquiryFields } from './wire.ts';

const upTo = (max: number) => z.int().check(z.minimum(0), z.maximum(max));

/** `date` is UTC midnight of the Moscow calendar day, and a time's `name` is on Moscow's clock. */
export const questionTimes = operation({
  id: 'questionTimes',
  origin: 'spec',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/questions/available-time',
  access: { roles: PATIENT },
  input: z.strictObject({ date: seconds }),
  reply: listOf(
    z.strictObject({
      id: z.int(),
      name: z.string().check(z.regex(/^\d\d?:\d\d(:\d\d)?$/)),
      enabled: z.optional(z.boolean()),
    }),
  ),
});

/** Any card of the caller's will do, even a blocked or expired one, and nothing is spent from it. */
export const askQuestion = operation({
  id: 'askQuestion',
  origin: 'assumed',
  family: 'crm',
  method: 'POST',
  path: '/api/v1/cp/questions',
  timeoutSeconds: 60,
  idempotent: true,
  access: { roles: PATIENT, owns: { card_client_id: 'card' } },
  input: z.strictObject({
    ...inquiryFields,
    card_client_id: id,
    datetime: z.strictObject({ date: seconds, hours: upTo(23), minutes: upTo(59) }),
  }),
  reply: wireTask,
});
