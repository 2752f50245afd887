import { expect, it } from 'vitest';
import { hasArrived, paymentVerdict } from './purchase.ts';

it.each([
  ['success', 'unknown', false, 'waiting'],
  ['success', 'pending', false, 'waiting'],
  ['success', 'pending', true, 'unconfirmed'],
  ['success', 'failed', false, 'failed'],
  ['success', 'disputed', false, 'unconfirmed'],
  ['success', 'paid', true, 'paid'],
  ['fail', 'unknown', false, 'failed'],
  ['fail', 'disputed', false, 'unconfirmed'],
  ['fail', 'paid', false, 'paid'],
])('reads the hint %s with the status %s (waited out: %s) as %s', (hint, status, hasWaitedOut, verdict) => {
  expect(paymentVerdict(hint, status, hasWaitedOut)).toBe(verdict);
});

it('takes neither an older card of the same tariff nor a new one of another for the bought one', () => {
  const awaited = { tariffId: 1, knownCardIds: [102] };
  const cards = [
    { id: 102, tariffId: 1 },
    { id: 104, tariffId: 2 },
  ];
  expect(hasArrived(awaited, cards)).toBe(false);
  expect(hasArrived(awaited, [...cards, { id: 106, tariffId: 1 }])).toBe(true);
});
