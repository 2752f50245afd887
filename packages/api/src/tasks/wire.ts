import { TASK_KINDS, toKopecks, type Task } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import type { Config } from '../config/defaults.ts';
import { nameOfId } from '../config/ids.ts';
import { id, seconds, text, toInstant } from '../declaration/wire-types.ts';
import { toAttachedFile, wireFile } from '../files/wire.ts';
import { personReplyFields, toPersonDetails, toSpecialist, wireSpecialist } from '../profile/wire.ts';

export const MAX_TASKS_PER_REQUEST = 200;
export const MAX_SEARCH_LENGTH = 200;

/** The specification names the two ways and not their values. */
export const wireAnswerType = z.enum(['app', 'phone']);

/** Assumed, here and in the list's filter: the specification has three lists and nothing that tells their tasks apart. */
const wireKind = z.enum(TASK_KINDS);

const flag = z.literal([0, 1]);

export const wireTask = z.strictObject({
  id,
  task_type: z.nullish(wireKind),
  task_status_id: z.int(),
  task_payment_status: z.nullish(z.int()),
  task_payment_date: z.nullish(seconds),
  /** In roubles. */
  price: z.nullish(z.number()),
  service_id: z.nullish(id),
  service_name: z.string(),
  medical_area_id: z.nullish(id),
  card_client_id: z.nullish(id),
  description: z.nullish(z.string()),
  files: z.nullish(z.array(wireFile)),
  created_at: seconds,
  new_messages_in_chat: z.nullish(z.int()),
  is_favorite: z.nullish(z.literal([0, 1, false, true])),
  can_reschedule: z.nullish(z.literal([0, 1, false, true])),
  related_task_id: z.nullish(id),
  answer_type: z.nullish(wireAnswerType),
  rating: z.nullish(z.strictObject({ rating: z.int().check(z.minimum(1), z.maximum(5)) })),
  thank_text: z.nullish(z.string()),
  pretension_text: z.nullish(z.string()),
  // From here to `answers`, the fields come with the `appointment-details` capability.
  card: z.nullish(z.strictObject({ number: z.string(), tariff_name: z.string() })),
  call_phone: z.nullish(z.string()),
  call_at: z.nullish(seconds),
  appointment_at: z.nullish(seconds),
  executor: z.nullish(wireSpecialist),
  answers: z.optional(z.array(z.strictObject({ label: z.string(), value: z.string() }))),
  /** With the `booking-patient` capability: the family profile, even a deleted one, whose consultation it is. */
  relative: z.nullish(z.strictObject({ id, ...personReplyFields })),
});

const position = z.int().check(z.minimum(0), z.maximum(1_000_000));

export const taskListInput = z.strictObject({
  filter: z.optional(
    z.strictObject({
      search: z.optional(text(MAX_SEARCH_LENGTH)),
      is_active: z.optional(flag),
      is_favorite: z.optional(flag),
      task_type: z.optional(wireKind),
    }),
  ),
  /** The unread count is `new_messages_client` here and `new_messages_in_chat` in the reply. */
  sort: z.optional(z.tuple([z.enum(['id', 'new_messages_client', 'appointment_at']), z.enum(['ASC', 'DESC'])])),
  /** The first and the last row, counted from 0. A longer range than 200 rows is cut there. */
  range: z.optional(z.tuple([position, position])),
});

const known = <Value>(value: Value | 'unknown' | null | undefined) =>
  value === 'unknown' ? undefined : (value ?? undefined);

export function toTask(wire: Tolerated<z.output<typeof wireTask>>, { ids, origins }: Config): Task {
  const status = nameOfId(ids.taskStatuses, wire.task_status_id);
  const payment = nameOfId(ids.paymentStatuses, wire.task_payment_status ?? NaN);
  const isUnfinished = status === 'new' && (payment === 'unpaid' || payment === 'slotLost');
  return {
    id: wire.id,
    kind: known(wire.task_type) ?? (wire.service_id === ids.supportService ? 'support' : 'consultation'),
    status: isUnfinished ? payment : status,
    price: wire.price ? toKopecks(wire.price) : undefined,
    isPaid: payment === 'unknown' ? undefined : payment === 'paid',
    serviceId: wire.service_id ?? undefined,
    serviceName: wire.service_name,
    description: wire.description ?? '',
    files: wire.files?.map((file) => toAttachedFile(file, origins.crm)),
    createdAt: toInstant(wire.created_at),
    unreadCount: wire.new_messages_in_chat ?? 0,
    isFavourite: Boolean(wire.is_favorite),
    canReschedule: Boolean(wire.can_reschedule),
    medicalAreaId: wire.medical_area_id ?? undefined,
    cardId: wire.card_client_id ?? undefined,
    card: wire.card ? { number: wire.card.number, tariffName: wire.card.tariff_name } : undefined,
    relatedTaskId: wire.related_task_id ?? undefined,
    answerType: known(wire.answer_type),
    callPhone: wire.call_phone ?? undefined,
    callAt: wire.call_at ? toInstant(wire.call_at) : undefined,
    rating: wire.rating?.rating,
    thanks: wire.thank_text || undefined,
    claim: wire.pretension_text || undefined,
    startsAt: wire.appointment_at ? toInstant(wire.appointment_at) : undefined,
    specialist: wire.executor ? toSpecialist(wire.executor) : undefined,
    answers: wire.answers ?? [],
    relative: wire.relative ? { id: wire.relative.id, ...toPersonDetails(wire.relative) } : undefined,
  };
}
