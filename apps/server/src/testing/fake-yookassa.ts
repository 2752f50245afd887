import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import * as z from 'zod/mini';

const amount = z.strictObject({ value: z.string().check(z.regex(/^\d+\.\d\d$/)), currency: z.literal('RUB') });
const description = z.string().check(z.minLength(1), z.maxLength(128));
const item = z.strictObject({
  description,
  quantity: z.number(),
  amount,
  vat_code: z.int().check(z.minimum(1), z.maximum(12)),
  payment_subject: z.string(),
  payment_mode: z.string(),
});
const newPayment = z.strictObject({
  amount,
  capture: z.boolean(),
  confirmation: z.strictObject({ type: z.literal('redirect'), return_url: z.url() }),
  description,
  metadata: z.record(z.string(), z.string()),
  receipt: z.optional(
    z.strictObject({
      customer: z.strictObject({ phone: z.string().check(z.regex(/^\d{4,15}$/)) }),
      items: z.array(item),
    }),
  ),
});

type Reply = [status: number, body: unknown];

type Seen = Pick<IncomingMessage, 'method' | 'url'> & { key: unknown };

type Interference = (request: Seen) => Promise<Reply | 'drop' | undefined>;

const refusal = (status: number, code: string): Reply => [status, { type: 'error', id: randomUUID(), code }];

/** The part of YooKassa's API v3 that we use, on loopback until the test file ends. */
export async function startFakeYooKassa() {
  const credentials = `Basic ${btoa('100500:test_secret')}`;
  const payments = new Map();
  const byKey = new Map();
  const requests: Seen[] = [];

  function create(key: unknown, body: string): Reply {
    if (typeof key !== 'string' || !key || key.length > 64) return refusal(400, 'invalid_request');
    const earlier = byKey.get(key);
    if (earlier) return earlier.body === body ? [200, earlier.payment] : refusal(400, 'invalid_request');
    const { data } = z.safeParse(newPayment, JSON.parse(body));
    if (!data) return refusal(400, 'invalid_request');
    const id = randomUUID();
    const confirmation = { type: 'redirect', confirmation_url: `https://checkout.invalid/${id}` };
    const payment = { id, status: 'pending', paid: false, test: true, amount: data.amount, confirmation };
    payments.set(id, { payment, request: data });
    byKey.set(key, { payment, body });
    return [200, payment];
  }

  function answer({ method, url = '', headers }: IncomingMessage, body: string): Reply {
    if (headers.authorization !== credentials) return refusal(401, 'invalid_credentials');
    if (method === 'POST' && url === '/v3/payments') {
      return headers['content-type'] === 'application/json' ? create(headers['idempotence-key'], body) : [415, {}];
    }
    const known = payments.get(url.replace('/v3/payments/', ''));
    return known ? [200, known.payment] : refusal(404, 'not_found');
  }

  async function respond(request: IncomingMessage, response: ServerResponse) {
    const seen = { method: request.method, url: request.url, key: request.headers['idempotence-key'] };
    requests.push(seen);
    const usual = answer(request, await text(request));
    const reply = (await fake.interfere?.(seen)) ?? usual;
    if (reply === 'drop') response.destroy();
    else response.writeHead(reply[0], { 'content-type': 'application/json' }).end(JSON.stringify(reply[1]));
  }

  const server = createServer((request, response) => void respond(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close().closeAllConnections());

  const fake = {
    env: {
      PAYMENT_PROVIDER: 'yookassa',
      YOOKASSA_API_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v3/`,
      YOOKASSA_SHOP_ID: '100500',
      YOOKASSA_SECRET_KEY: 'test_secret',
    },
    payments,
    requests,
    /** Runs after the request has had its effect, and may give `[status, body]` or `'drop'` to replace the reply. */
    interfere: undefined as Interference | undefined,
    change: (id: string, changes: object) => Object.assign(payments.get(id).payment, changes),
  };
  return fake;
}
