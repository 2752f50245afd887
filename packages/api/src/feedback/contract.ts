import { MAX_TEXT_LENGTH } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { operation, PATIENT, STAFF } from '../declaration/declaration.ts';
import { id, listOf, nothing, seconds, text } from '../declaration/wire-types.ts';
import { taskListInput } from '../tasks/wire.ts';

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

/** What patients have said of the tasks that the caller can reach, the latest word first. `id` is the task's. */
export const deskFeedback = operation({
  id: 'deskFeedback',
  origin: 'extension',
  family: 'account',
  method: 'GET',
  path: '/api/v1/desk/feedback',
  access: { roles: STAFF },
  input: z.strictObject({ has_claim: z.optional(z.literal(1)), range: taskListInput.shape.range }),
  reply: listOf(
    z.strictObject({
      id,
      left_at: seconds,
      patient_name: z.string(),
      specialist_name: z.nullish(z.string()),
      rating: z.nullish(z.int()),
      thank_text: z.nullish(z.string()),
      pretension_text: z.nullish(z.string()),
    }),
  ),
});
