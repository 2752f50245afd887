import { expect, it } from 'vitest';
import { clientAnswering, failureFrom, json, lostConnection } from '../testing/fake-back-end.ts';
import { loadPayment, placeOrder } from './calls.ts';

const order = { key: 'once', tariffId: 1, price: 99_050 };

it.each([
  ['https://pay.example.org/1?a=b', 'https://pay.example.org/1?a=b'],
  ['/demo/checkout/1', 'http://localhost/demo/checkout/1'],
])('sends the price in roubles and leads to %s', async (payment_url, url) => {
  const { client, requests } = clientAnswering(() => json({ payment_url }));
  expect(await placeOrder(client, order)).toEqual({ isPaid: false, url });
  expect(requests[0].body).toEqual({ tariff_id: 1, price: 990.5 });
});

it.each(['javascript:void 0', ' JavaScript:void 0', 'data:text/html,a', 'https://', '', null])(
  'neither follows the address %j nor takes it for a payment',
  async (payment_url) => {
    const { client } = clientAnswering(() => json({ payment_url }));
    expect((await failureFrom(placeOrder(client, order))).kind).toBe('badReply');
  },
);

it('sends an order once and with no key to a back end without idempotency', async () => {
  const { client, requests } = clientAnswering(lostConnection);
  await failureFrom(placeOrder(client, order));
  expect(requests.map(({ headers }) => headers['idempotency-key'])).toEqual([undefined]);
});

it('reads a status that it does not know as unknown', async () => {
  const { client } = clientAnswering(() => json({ status: 'refunded' }));
  expect(await loadPayment(client, 1)).toEqual({ status: 'unknown' });
});
