import { toKopecks } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found, notFound } from '../calls/refusal.ts';
import { buyCard } from './buy-card.ts';
import { findPayment, settleIfStale } from './settle.ts';
import { payments, type Payment } from './tables.ts';

function toWire({ id, status, checkoutUrl }: Payment) {
  return {
    payment_id: id,
    status: status === 'abandoned' ? 'failed' : status,
    payment_url: status === 'pending' ? checkoutUrl : null,
  } as const;
}

export const paymentHandlers = {
  async buyCard(input, call) {
    const order = {
      accountId: call.caller.accountId,
      key: call.idempotencyKey,
      tariffId: input.tariff_id,
      promoCode: input.promo_code?.trim() || undefined,
      price: toKopecks(input.price),
    };
    return toWire(await buyCard(call, order));
  },

  async payment({ id }, call) {
    if (!call.settings.hasExtensions) throw notFound();
    return toWire(await settleIfStale(call, found(await findPayment(call, eq(payments.id, id)))));
  },
} satisfies HttpHandlers;
