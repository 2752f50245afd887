import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, seconds } from '../declaration/wire-types.ts';

const card = z.strictObject({
  id,
  card_client_id: id,
  number: z.string(),
  tariff_id: id,
  tariff_name: z.string(),
  card_status_id: z.int(),
  expiration_date: z.nullish(seconds),
  limit: z.nullish(z.int()),
  used: z.nullish(z.int()),
});

const service = z.strictObject({
  id,
  name: z.string(),
  description: z.nullish(z.string()),
  medical_area_id: z.nullish(id),
  /** The specification does not say how an unavailable service is marked: this flag is a guess. */
  is_serviced: z.optional(z.boolean()),
  not_serviced_text: z.nullish(z.string()),
});

export const cards = operation({
  id: 'cards',
  origin: 'assumed',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/cards',
  access: { roles: PATIENT },
  input: z.strictObject({ page: z.optional(id), perPage: z.optional(id.check(z.maximum(1000))) }),
  reply: listOf(card),
});

export const cardServices = operation({
  id: 'cardServices',
  origin: 'assumed',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/cards/{card_client_id}/services',
  access: { roles: PATIENT, owns: { card_client_id: 'card' } },
  input: z.strictObject({ card_client_id: id }),
  reply: listOf(service),
});
