import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { refuse, run } from '../testing/run-machine.ts';
import { createPurchaseMachine } from './purchase-machine.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const quote = { price: 490_000, isTest: false, knownCardIds: [102] };
const url = 'https://pay.example.org/1';

function start(changes = {}) {
  const services = {
    quote: vi.fn().mockResolvedValue(quote),
    buy: vi.fn().mockResolvedValue({ isPaid: false, url }),
    hasCard: vi.fn().mockResolvedValue(false),
    openCheckout: vi.fn(),
    ...changes,
  };
  const input = { key: 'once', tariff: { id: 1, name: 'Семейный' }, promoCode: 'ВЕСНА' };
  return { services, ...run(createPurchaseMachine(services), input) };
}

it('orders at the price that was shown, and only then leaves for the checkout', async () => {
  const { services, send } = start();
  await send();
  expect(services.buy).not.toHaveBeenCalled();
  await send('PAY');
  expect(services.buy.mock.calls).toEqual([
    [
      { key: 'once', tariffId: 1, promoCode: 'ВЕСНА', price: 490_000 },
      { tariffId: 1, knownCardIds: [102] },
    ],
  ]);
  expect(services.openCheckout.mock.calls).toEqual([[url]]);
});

it('orders once on a double tap', async () => {
  const { services, send } = start({ buy: vi.fn(() => new Promise(() => {})) });
  await send('PAY', 'PAY');
  expect(services.buy).toHaveBeenCalledOnce();
});

it('shows a changed price and waits for the patient to agree again', async () => {
  const prices = vi
    .fn()
    .mockResolvedValueOnce(quote)
    .mockResolvedValue({ ...quote, price: 590_000 });
  const { services, send, now } = start({ quote: prices, buy: refuse('conflict') });
  await send('PAY');
  expect(now()).toMatchObject({ value: 'confirming', context: { stalePrice: 490_000, quote: { price: 590_000 } } });
  expect(services.buy).toHaveBeenCalledOnce();
});

it('after a lost reply looks for the card, and does not order again until it has an answer', async () => {
  const { services, send, now } = start({ buy: refuse('timeout'), hasCard: refuse('offline') });
  services.hasCard.mockResolvedValueOnce(false);
  await send('PAY', 'PAY');
  expect(now().value).toBe('unconfirmed');
  services.hasCard.mockResolvedValue(true);
  await send('RETRY');
  expect(now().value).toBe('bought');
  expect(services.buy).toHaveBeenCalledOnce();
});

it('repeats the same order after Back from the checkout', async () => {
  const { services, send } = start();
  await send('PAY', 'RETURN', 'PAY');
  expect(services.buy.mock.calls.map(([order]) => order.key)).toEqual(['once', 'once']);
});

it('can go on without a refused promo code', async () => {
  const { services, send } = start({ quote: refuse('invalid') });
  await send('DROP_PROMO');
  expect(services.quote).toHaveBeenLastCalledWith({ tariffId: 1, promoCode: undefined });
});

it('asks again instead of ordering when the tariff has been bought in another tab', async () => {
  const { services, send, now } = start({ hasCard: vi.fn().mockResolvedValueOnce(true).mockResolvedValue(false) });
  await send('PAY');
  expect(now()).toMatchObject({ value: 'confirming', context: { hasNewCard: true } });
  expect([services.quote.mock.calls.length, services.buy.mock.calls.length]).toEqual([2, 0]);
  await send('PAY');
  expect(services.buy).toHaveBeenCalledOnce();
});

it('orders nothing without a connection, and leaves no doubt of it', async () => {
  const { services, send, now } = start({ hasCard: refuse('offline') });
  await send('PAY');
  expect(now()).toMatchObject({ value: 'confirming', context: { failure: { kind: 'offline' } } });
  expect(services.buy).not.toHaveBeenCalled();
});
