import { setTimeout as pause } from 'node:timers/promises';
import { toKopecks } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { ProviderRefusal, type PaymentPort, type PaymentRequest, type ProviderPayment } from '../payment-port.ts';
import type { YooKassaSettings } from '../settings.ts';

/** For all attempts together. An order may make two calls, and the cabinet waits 30 s for it. */
const DEADLINE_MS = 12_000;
const ATTEMPTS = 3;
const PAUSE_MS = 250;
const MAX_DESCRIPTION_LENGTH = 128;

const paymentObject = z.object({
  id: z.string(),
  status: z.enum(['pending', 'waiting_for_capture', 'succeeded', 'canceled']),
  amount: z.object({ value: z.string().check(z.regex(/^\d+(\.\d{1,2})?$/)), currency: z.string() }),
  confirmation: z.optional(z.object({ confirmation_url: z.optional(z.string()) })),
});

const otherReply = z.catch(
  z.partial(z.object({ code: z.string(), parameter: z.string(), retry_after: z.number() })),
  {},
);

const notification = z.object({ object: z.object({ id: z.string().check(z.regex(/^[\w-]{1,64}$/)) }) });

/** Notifications are not signed, so all that is taken from one is which payment to ask about. */
export function notifiedPaymentId(body: unknown): string | undefined {
  return z.safeParse(notification, body).data?.object.id;
}

function toPayment(body: unknown): ProviderPayment {
  const { data } = z.safeParse(paymentObject, body);
  if (!data) throw new Error('YooKassa answered with something other than a payment');
  return {
    id: data.id,
    // Held money is not ours yet. We ask for capture at once, so this status should never come.
    status: data.status === 'waiting_for_capture' ? 'pending' : data.status,
    amount: toKopecks(Number(data.amount.value)),
    currency: data.amount.currency,
    checkoutUrl: data.confirmation?.confirmation_url,
  };
}

function toWire(request: PaymentRequest, vatCode: number | undefined) {
  const amount = { value: (request.amount / 100).toFixed(2), currency: 'RUB' };
  const description = request.description.slice(0, MAX_DESCRIPTION_LENGTH).replace(/\p{Surrogate}$/u, '');
  const item = { description, quantity: 1, amount, vat_code: vatCode };
  return {
    amount,
    capture: true,
    confirmation: { type: 'redirect', return_url: request.returnUrl },
    description,
    metadata: { payment_id: String(request.paymentId) },
    receipt: vatCode && {
      customer: { phone: request.phone },
      items: [{ ...item, payment_subject: 'service', payment_mode: 'full_payment' }],
    },
  };
}

export function createYooKassa({ apiUrl, shopId, secretKey, vatCode }: YooKassaSettings): PaymentPort {
  const authorization = `Basic ${Buffer.from(`${shopId}:${secretKey}`).toString('base64')}`;

  /** 202, 429 and 5xx leave the result unknown, and are asked again under the same key. */
  async function exchange(path: string, write?: { key: string; body: unknown }) {
    const signal = AbortSignal.timeout(DEADLINE_MS);
    for (let attempt = 1; ; attempt += 1) {
      const response = await fetch(apiUrl + path, {
        method: write ? 'POST' : 'GET',
        headers: { authorization, ...(write && { 'content-type': 'application/json', 'idempotence-key': write.key }) },
        body: write && JSON.stringify(write.body),
        redirect: 'error',
        signal,
      });
      const { status } = response;
      const body: unknown = await response.json().catch(() => undefined);
      if (status === 200) return toPayment(body);
      if (status === 404 && !write) return undefined;

      const { code, parameter, retry_after: waitMs = PAUSE_MS * attempt } = z.parse(otherReply, body);
      const message = ['YooKassa answered', status, code, parameter].filter(Boolean).join(' ');
      if (status !== 202 && status !== 429 && status < 500) throw new ProviderRefusal(message);
      if (attempt === ATTEMPTS) throw new Error(message);
      await pause(waitMs, undefined, { signal });
    }
  }

  return {
    async create(request) {
      const created = await exchange('/payments', { key: request.key, body: toWire(request, vatCode) });
      if (!created) throw new Error('YooKassa created no payment');
      return created;
    },
    find: (id) => exchange(`/payments/${encodeURIComponent(id)}`),
  };
}
