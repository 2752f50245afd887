import { MAX_CARDS_IN_BATCH } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { ADMIN, operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, listQuery, nothing, text } from '../declaration/wire-types.ts';
import { personInputFields } from '../profile/person-fields.ts';
import { wirePerson } from '../profile/wire.ts';
import { cardFields, wireCard } from './wire.ts';

const assumed = { origin: 'assumed', family: 'crm' } as const;

const service = z.strictObject({
  id,
  name: z.string(),
  description: z.nullish(z.string()),
  medical_area_id: z.nullish(id),
  law_area_id: z.nullish(id),
  /** The specification hides a group of services by its id, and does not name the field. */
  group_id: z.nullish(id),
  /** The specification does not say how an unavailable service is marked: this flag is a guess. */
  is_serviced: z.optional(z.boolean()),
  not_serviced_text: z.nullish(z.string()),
  /** In roubles, for a service with a `buy` step. */
  price: z.nullish(z.number()),
});

export const cards = operation({
  ...assumed,
  id: 'cards',
  method: 'GET',
  path: '/api/v1/cp/cards',
  access: { roles: PATIENT },
  input: listQuery,
  reply: listOf(wireCard),
});

export const cardServices = operation({
  ...assumed,
  id: 'cardServices',
  method: 'GET',
  path: '/api/v1/cp/cards/{card_client_id}/services',
  access: { roles: PATIENT, owns: { card_client_id: 'card' } },
  input: z.strictObject({ ...listQuery.shape, card_client_id: id }),
  reply: listOf(service),
});

export const card = operation({
  ...assumed,
  id: 'card',
  method: 'GET',
  path: '/api/v1/cp/cards/{card_client_id}',
  access: { roles: PATIENT, owns: { card_client_id: 'card' } },
  input: z.strictObject({ card_client_id: id }),
  reply: wireCard,
});

/** Makes the caller the owner and starts the card's term. A repeat by the same caller gives the same card. */
export const addCard = operation({
  ...assumed,
  id: 'addCard',
  method: 'POST',
  path: '/api/v1/cp/cards',
  access: { roles: PATIENT },
  input: z.strictObject({ number: text(100), code_activation: text(100) }),
  reply: wireCard,
});

export const addCardMember = operation({
  ...assumed,
  id: 'addCardMember',
  method: 'POST',
  path: '/api/v1/cp/cards/{cardClientId}/members',
  access: { roles: PATIENT, owns: { cardClientId: 'card' } },
  input: z.strictObject({
    cardClientId: id,
    ...personInputFields,
    phone: text(50),
    email: text(320),
    /** Taken to mean that the member is reached by the owner's phone. The specification does not explain it. */
    account_phone_reference: z.optional(z.boolean()),
  }),
  reply: nothing,
});

export const deleteCardMember = operation({
  ...assumed,
  id: 'deleteCardMember',
  method: 'DELETE',
  path: '/api/v1/cp/cards/{cardClientId}/members/{memberId}',
  access: { roles: PATIENT, owns: { cardClientId: 'card', memberId: 'member' } },
  input: z.strictObject({ cardClientId: id, memberId: id }),
  reply: nothing,
});

const desk = { origin: 'extension', family: 'account', access: { roles: ADMIN } } as const;

/** The activation code is given only while the card has no owner. */
const wireDeskCard = z.strictObject({ ...cardFields, owner: z.nullable(wirePerson) });

/** Newest first. The search looks in the number, the tariff, and the owner's name and phone. */
export const deskCards = operation({
  ...desk,
  id: 'deskCards',
  method: 'GET',
  path: '/api/v1/desk/cards',
  input: z.strictObject({ search: z.optional(text(200)), page: z.optional(id) }),
  reply: listOf(wireDeskCard),
});

/** With `phone`, the cards go straight to that patient. Without it each gets an activation code. */
export const deskIssueCards = operation({
  ...desk,
  id: 'deskIssueCards',
  method: 'POST',
  path: '/api/v1/desk/cards',
  input: z.strictObject({
    tariff_id: id,
    count: id.check(z.maximum(MAX_CARDS_IN_BATCH)),
    phone: z.optional(text(50)),
  }),
  reply: listOf(wireDeskCard),
});

export const deskBlockCard = operation({
  ...desk,
  id: 'deskBlockCard',
  method: 'PUT',
  path: '/api/v1/desk/cards/block',
  input: z.strictObject({ number: text(100), is_blocked: z.boolean() }),
  reply: nothing,
});
