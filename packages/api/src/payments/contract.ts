import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, text } from '../declaration/wire-types.ts';

const paymentReply = z.strictObject({
  payment_id: z.optional(id),
  status: z.optional(z.enum(['pending', 'paid', 'failed', 'disputed'])),
  /** While it is pending. */
  payment_url: z.nullish(z.string()),
});

export const buyCard = operation({
  id: 'buyCard',
  origin: 'spec',
  family: 'crm',
  method: 'POST',
  path: '/api/v1/cp/cards/buy',
  access: { roles: PATIENT },
  idempotent: true,
  input: z.strictObject({
    tariff_id: id,
    promo_code: z.optional(text(200)),
    /** In roubles, as the patient saw it. It is only compared with the server's own. */
    price: z.number().check(z.minimum(0), z.maximum(20_000_000)),
  }),
  reply: paymentReply,
});

export const payment = operation({
  id: 'payment',
  origin: 'extension',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/payments/{id}',
  access: { roles: PATIENT, owns: { id: 'payment' } },
  input: z.strictObject({ id }),
  reply: paymentReply,
});
