import { MAX_TEXT_LENGTH } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, nothing, text } from '../declaration/wire-types.ts';

/** Each of these takes only a task that has ended. */
const feedback = {
  origin: 'assumed',
  family: 'crm',
  method: 'POST',
  access: { roles: PATIENT, owns: { id: 'task' } },
  reply: nothing,
} as const;

const note = z.strictObject({ id, description: text(MAX_TEXT_LENGTH) });

/** A later rating replaces the earlier one. */
export const setRating = operation({
  ...feedback,
  id: 'setRating',
  path: '/api/v1/cp/tasks/{id}/rating',
  input: z.strictObject({ id, rating: z.int().check(z.minimum(1), z.maximum(5)) }),
});

/** Once for a task. The same text again changes nothing, and another is refused. */
export const createThanks = operation({
  ...feedback,
  id: 'createThanks',
  path: '/api/v1/cp/tasks/{id}/thanks',
  input: note,
});

/** Once for a task, as thanks are. */
export const createPretension = operation({
  ...feedback,
  id: 'createPretension',
  path: '/api/v1/cp/tasks/{id}/pretension',
  input: note,
});
