import { createFailure, FailureError, type Checkout, type Order, type PurchaseStatus } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { buyCard, payment } from './contract.ts';

export interface PaymentProgress {
  status: PurchaseStatus;
  checkoutUrl?: string;
}

const DISPUTED = 'Прошлый платёж за этот тариф требует проверки. Не платите повторно и обратитесь в поддержку.';

/** The browser is sent to this address, so anything but a web page, such as `javascript:`, is dropped. */
export function webAddress({ config }: Client, address: string | null | undefined): string | undefined {
  if (!address) return undefined;
  try {
    const { protocol, href } = new URL(address, config.origins.crm);
    return protocol === 'https:' || protocol === 'http:' ? href : undefined;
  } catch {
    return undefined;
  }
}

export async function placeOrder(client: Client, { key, tariffId, promoCode, price }: Order): Promise<Checkout> {
  const input = { tariff_id: tariffId, promo_code: promoCode || undefined, price: price / 100 };
  const { status, payment_url } = await client.call(buyCard, input, { idempotencyKey: key });
  if (status === 'paid') return { isPaid: true };
  if (status === 'disputed') throw new FailureError(createFailure('refused', { message: DISPUTED }));
  const url = webAddress(client, payment_url);
  if (!url) throw new FailureError(createFailure('badReply'));
  return { isPaid: false, url };
}

/** Needs the `payment-status` capability. */
export async function loadPayment(client: Client, id: number): Promise<PaymentProgress> {
  const { status = 'unknown', payment_url } = await client.call(payment, { id });
  return { status, checkoutUrl: webAddress(client, payment_url) };
}
