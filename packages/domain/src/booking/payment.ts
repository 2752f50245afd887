import type { Instant } from '../time/zones.ts';
import { formatNumber, NBSP } from '../wording/numbers.ts';

export type Kopecks = number;

/** What the server asks for a task that it has created but not yet booked. */
export interface Bill {
  price: Kopecks;
  /** The part of the price that the patient's credit covers. */
  credit?: Kopecks;
  /** Until when the chosen time is kept for the patient, if the server says. */
  heldUntil?: Instant;
  /** No real money moves. */
  isTest?: boolean;
}

/** What is left to pay at the bank. */
export const amountDue = ({ price, credit = 0 }: Bill): Kopecks => Math.max(0, price - credit);

/** The server's word on a bill. `unpaid` also covers a payment of which it has not heard yet. */
export type PaymentStatus = 'paid' | 'unpaid' | 'declined' | 'slotLost' | 'paidButSlotLost' | 'cancelled';

/** `1 490 ₽`, `990,50 ₽` */
export function formatPrice(price: Kopecks): string {
  return `${formatNumber(price / 100, price % 100 === 0 ? 0 : 2)}${NBSP}₽`;
}
