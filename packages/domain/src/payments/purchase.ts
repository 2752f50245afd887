import type { Kopecks } from '../booking/payment.ts';
import type { ServiceCard } from '../cards/card.ts';

/** One wish to buy. However often it is sent under the same key, it ends in one card at most. */
export interface Order {
  key: string;
  tariffId: number;
  promoCode?: string;
  /** What the patient saw. The server refuses any other price instead of charging it. */
  price: Kopecks;
}

/** What an order leads to: a page on which to pay, or the card itself when nothing is left to pay. */
export type Checkout = { isPaid: true } | { isPaid: false; url: string };

/** `disputed`: the provider reports money that does not match the order, and a person has to look. */
export type PurchaseStatus = 'pending' | 'paid' | 'failed' | 'disputed' | 'unknown';

/** How to recognise the bought card on a back end that cannot be asked about the payment. */
export interface AwaitedCard {
  tariffId?: number;
  knownCardIds: number[];
}

export function hasArrived({ tariffId, knownCardIds }: AwaitedCard, cards: ServiceCard[]): boolean {
  return cards.some((card) => !knownCardIds.includes(card.id) && card.tariffId === (tariffId ?? card.tariffId));
}

export const PAYMENT_WAIT_MS = 5 * 60_000;

/** What the address said on return from checkout. Anyone can type it. */
export type PaymentHint = 'success' | 'fail';

export type PaymentVerdict = 'waiting' | 'paid' | 'failed' | 'unconfirmed';

/** Only the server's word is ever shown as paid, and it outranks the hint either way. */
export function paymentVerdict(hint: PaymentHint, status: PurchaseStatus, hasWaitedOut: boolean): PaymentVerdict {
  if (status === 'paid' || status === 'failed') return status;
  if (status === 'disputed') return 'unconfirmed';
  if (hint === 'fail') return 'failed';
  return hasWaitedOut ? 'unconfirmed' : 'waiting';
}
