import type { Task } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import type { Config } from '../config/defaults.ts';
import { nameOfId } from '../config/ids.ts';
import { id, seconds, text, toInstant } from '../declaration/wire-types.ts';
import { personReplyFields, toPersonDetails, toSpecialist, wireSpecialist } from '../profile/wire.ts';

export const MAX_TASKS_PER_REQUEST = 200;
export const MAX_SEARCH_LENGTH = 200;

export const wireTask = z.strictObject({
  id,
  task_status_id: z.int(),
  service_id: z.nullish(id),
  service_name: z.string(),
  medical_area_id: z.nullish(id),
  card_client_id: z.nullish(id),
  description: z.nullish(z.string()),
  created_at: seconds,
  new_messages_in_chat: z.nullish(z.int()),
  // The three below come with the `appointment-details` capability.
  appointment_at: z.nullish(seconds),
  executor: z.nullish(wireSpecialist),
  answers: z.optional(z.array(z.strictObject({ label: z.string(), value: z.string() }))),
  /** With the `booking-patient` capability: the family profile, even a deleted one, whose consultation it is. */
  relative: z.nullish(z.strictObject({ id, ...personReplyFields })),
});

const position = z.int().check(z.minimum(0), z.maximum(1_000_000));

export const taskListInput = z.strictObject({
  filter: z.optional(
    z.strictObject({ search: z.optional(text(MAX_SEARCH_LENGTH)), is_active: z.optional(z.literal([0, 1])) }),
  ),
  /** The unread count is `new_messages_client` here and `new_messages_in_chat` in the reply. */
  sort: z.optional(z.tuple([z.enum(['id', 'new_messages_client', 'appointment_at']), z.enum(['ASC', 'DESC'])])),
  /** The first and the last row, counted from 0. A longer range than 200 rows is cut there. */
  range: z.optional(z.tuple([position, position])),
});

export function toTask(wire: Tolerated<z.output<typeof wireTask>>, { ids }: Config): Task {
  return {
    id: wire.id,
    status: nameOfId(ids.taskStatuses, wire.task_status_id),
    serviceId: wire.service_id ?? undefined,
    serviceName: wire.service_name,
    description: wire.description ?? '',
    createdAt: toInstant(wire.created_at),
    unreadCount: wire.new_messages_in_chat ?? 0,
    startsAt: wire.appointment_at ? toInstant(wire.appointment_at) : undefined,
    specialist: wire.executor ? toSpecialist(wire.executor) : undefined,
    answers: wire.answers ?? [],
    relative: wire.relative ? toPersonDetails(wire.relative) : undefined,
  };
}
