import { operations } from '@medcabinet/api/contract';
import { promoCodeKey } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { cards } from '../cards/tables.ts';
import { createServer } from '../server.ts';
import { promotions, tariffs } from '../tariffs/tables.ts';
import { DAY_MS, openClinic, PATIENTLY } from '../testing/clinic.ts';
import { startFakeYooKassa } from '../testing/fake-yookassa.ts';
import { reconcilePayments } from './reconcile.ts';
import { readPaymentSettings } from './settings.ts';
import { payments } from './tables.ts';

const MINUTE_MS = 60_000;
const clinic = await openClinic();
const yookassa = await startFakeYooKassa();
const { services, origin } = clinic;
const { db, settings } = services;

// The routes were registered for the demo's provider, so notifications go to a second server on the same database.
const viaYooKassa = (env = {}) => readPaymentSettings({ ...yookassa.env, ...env }, 'production');
const production = createServer({
  ...services,
  settings: { ...settings, publicOrigin: origin, payments: viaYooKassa() },
});

async function addTariff(changes = {}) {
  const values = { name: 'Пробный', price: 199_990, isOnSale: true, ...changes };
  return (await db.insert(tariffs).values(values).returning())[0].id;
}
const addPromo = (code, terms) =>
  db.insert(promotions).values({ name: code, code, codeKey: promoCodeKey(code), percentOff: 50, ...terms });

// The seed's own promotions would change the prices.
await db.update(promotions).set({ isEnabled: false });
const tariffId = await addTariff();

async function buyer() {
  const patient = await clinic.addPatient();
  const send = (changes = {}, key?) =>
    patient.call(
      operations.buyCard,
      { tariff_id: tariffId, price: 1999.9, ...changes },
      key && { 'idempotency-key': key },
    );
  return {
    ...patient,
    send,
    async buy(changes?, key?) {
      const { status, body } = await send(changes, key);
      expect([status, body.message]).toEqual([200, undefined]);
      return { ...body, providerId: body.payment_url?.split('/').at(-1) };
    },
    boughtCards: async () => (await patient.read(operations.cards)).total - 1,
  };
}

const stored = async ({ payment_id }) => (await db.select().from(payments).where(eq(payments.id, payment_id)))[0];
const visit = (path, init?) => fetch(new URL(path, origin), { redirect: 'manual', ...init });
const whereTo = async (response) => (await response).headers.get('location');
const decide = ({ payment_url }, outcome) =>
  visit(payment_url, { method: 'POST', body: new URLSearchParams({ outcome }) });
const notify = async (id, object = { status: 'succeeded', paid: true }) => {
  const body = { type: 'notification', event: 'payment.succeeded', object: { id, ...object } };
  return (await production.inject({ method: 'POST', url: '/payments/yookassa', body })).statusCode;
};

let faults;
beforeEach(() => {
  faults = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterEach(async () => {
  faults.mockRestore();
  Object.assign(settings, { payments: { provider: 'demo' }, publicOrigin: undefined, hasExtensions: true });
  yookassa.interfere = undefined;
  await db.update(payments).set({ status: 'failed' });
});

describe('an order', () => {
  test('is paid on the demo checkout, which sends the patient back to one new card', async () => {
    const patient = await buyer();
    const payment = await patient.buy();
    expect(await (await visit(payment.payment_url)).text()).toMatch(/Тестовая оплата[^]*Тариф «Пробный»[^]*1.999,90.₽/);
    expect(await patient.boughtCards()).toBe(0);

    const [back] = await Promise.all([1, 2, 3].map(() => whereTo(decide(payment, 'succeeded'))));
    await decide(payment, 'canceled');
    expect(await whereTo(visit(back))).toBe(`/lk/cards?payment-status=success&payment-id=${payment.payment_id}`);
    expect(await patient.read(operations.payment, { id: payment.payment_id })).toMatchObject({ status: 'paid' });
    expect(await patient.boughtCards()).toBe(1);
  });

  test('renews a running card from its end, and a used-up one from today', async () => {
    const [patient, id] = [await buyer(), await addTariff({ durationDays: 30, consultationLimit: 1 })];
    async function daysOfNewCard() {
      await decide(await patient.buy({ tariff_id: id }), 'succeeded');
      const { expiration_date } = (await patient.read(operations.cards)).data.at(-1);
      return Math.floor((expiration_date * 1000 - services.now()) / DAY_MS);
    }
    expect([await daysOfNewCard(), await daysOfNewCard(), await daysOfNewCard()]).toEqual([30, 60, 90]);
    await db.update(cards).set({ used: 1 }).where(eq(cards.tariffId, id));
    expect(await daysOfNewCard()).toBe(30);
  });

  test('that was declined gives no card, and can be made again under its key', async () => {
    const patient = await buyer();
    const declined = await patient.buy({}, 'key');
    expect(await whereTo(visit(await whereTo(decide(declined, 'canceled'))))).toMatch(/payment-status=fail/);
    await decide(declined, 'succeeded');
    expect(await patient.boughtCards()).toBe(0);
    expect((await patient.buy({}, 'key')).payment_id).not.toBe(declined.payment_id);
  });

  test('is not paid by a visit to its return address', async () => {
    const patient = await buyer();
    const payment = await patient.buy();
    clinic.travel(MINUTE_MS);
    await visit(`/payments/return/${(await stored(payment)).key}?payment-status=success`);
    expect([(await stored(payment)).status, await patient.boughtCards()]).toEqual(['pending', 0]);
  });

  test('sent many times at once, with any keys or none, is one payment, and each key then replays it', async () => {
    const patient = await buyer();
    const replies = await Promise.all(['a', 'a', 'b', undefined].map((key) => patient.buy({}, key)));
    expect(new Set(replies.map(({ payment_id }) => payment_id)).size).toBe(1);
    await decide(replies[0], 'succeeded');
    for (const key of ['a', 'b'])
      expect(await patient.buy({}, key)).toMatchObject({ status: 'paid', payment_url: null });
    expect(await patient.boughtCards()).toBe(1);
    expect(await patient.buy({}, 'c')).toMatchObject({ status: 'pending' });
  });

  test('gets a new checkout once the old one has lapsed', async () => {
    const patient = await buyer();
    const old = await patient.buy();
    clinic.travel(61 * MINUTE_MS);
    expect((await patient.buy()).payment_url).not.toBe(old.payment_url);
    await decide(old, 'succeeded');
    expect([(await stored(old)).status, await patient.boughtCards()]).toEqual(['failed', 0]);
  });

  test.each([1, 0, 1999.89, 2500])('at %d ₽, which is not the price, is refused and not charged', async (price) => {
    const patient = await buyer();
    expect(await patient.send({ price })).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('Цена изменилась') },
    });
    expect(await db.$count(payments, eq(payments.accountId, patient.id))).toBe(0);
  });

  test('with no provider is refused in plain words, unless it is free', async () => {
    settings.payments = readPaymentSettings({}, 'production');
    const gift = { tariff_id: await addTariff({ price: 0 }), price: 0 };
    const patient = await buyer();
    expect((await patient.send()).body.message).toMatch(/Оплата в личном кабинете пока не подключена/);
    const free = await Promise.all([1, 2].map(() => patient.buy(gift, 'key')));
    expect([...free.map(({ status }) => status), await patient.boughtCards()]).toEqual(['paid', 'paid', 1]);
  });

  test('is refused past 30 new payments in an hour', async () => {
    const patient = await buyer();
    for (let count = 0; count < 30; count += 1) await decide(await patient.buy(), 'canceled');
    expect((await patient.send()).status).toBe(429);
  });

  test('has no status to ask for without extensions', async () => {
    settings.hasExtensions = false;
    const patient = await buyer();
    expect((await patient.call(operations.payment, { id: (await patient.buy()).payment_id })).status).toBe(404);
  });
});

test('the demo checkout shows a tariff’s name as text, and explains a wrong address', async () => {
  const payment = await (await buyer()).buy({ tariff_id: await addTariff({ name: '<b>"Всё"</b>' }) });
  expect(await (await visit(payment.payment_url)).text()).toContain('&#60;b&#62;&#34;Всё');
  for (const id of ['missing', '%00'])
    expect(await (await visit(`/demo/checkout/${id}`)).text()).toContain('платежа нет');
});

test('the demo checkout does not exist beside a real provider, nor the real one’s address in the demo', async () => {
  const { payment_url: url } = await (await buyer()).buy();
  expect((await production.inject({ url })).statusCode).toBe(404);
  expect((await production.inject({ url, method: 'POST', body: {} })).statusCode).toBe(404);
  expect((await visit('/payments/yookassa', { method: 'POST' })).status).toBe(404);
});

describe('a promo code', () => {
  const priced = async (patient, promo_code) => ({
    promo_code,
    price: (await patient.read(operations.priceFromTariff, { tariff_id: tariffId, promo_code })).price,
  });

  test('is not used past its limit by patients who race, and a declined payment gives its use back', async () => {
    await addPromo('LAST2', { maxUses: 2 });
    const patients = await Promise.all([1, 2, 3, 4, 5].map(buyer));
    const order = await priced(patients[0], 'LAST2');
    const replies = await Promise.all(patients.map((patient) => patient.send(order)));
    const [first, second, ...rest] = replies.filter(({ status }) => status === 200);
    expect(rest).toEqual([]);

    await decide(first.body, 'succeeded');
    await decide(second.body, 'canceled');
    await decide(await (await buyer()).buy(order), 'succeeded');
    expect((await (await buyer()).send(order)).body.errors.promo_code[0]).toMatch(/закончился/);
  });

  test('for one use by each patient cannot be put on two open payments', async () => {
    await addPromo('ONCE', { maxUsesPerPatient: 1 });
    const patient = await buyer();
    const order = await priced(patient, 'ONCE');
    const other = { ...order, tariff_id: await addTariff() };
    const replies = await Promise.all([order, other].map((each) => patient.send(each)));
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 422]);
  });
});

describe('through YooKassa', () => {
  beforeEach(() => {
    Object.assign(settings, { payments: viaYooKassa(), publicOrigin: origin });
    yookassa.requests.length = 0;
  });
  const succeed = ({ providerId }, changes = {}) =>
    yookassa.change(providerId, { status: 'succeeded', paid: true, confirmation: undefined, ...changes });
  const reconcileAfter = (ms) => {
    clinic.travel(ms);
    return reconcilePayments(services);
  };

  test('a payment is created for capture at once, with a receipt only when a VAT code is set', async () => {
    const plain = await (await buyer()).buy();
    const amount = { value: '1999.90', currency: 'RUB' };
    expect(yookassa.payments.get(plain.providerId).request).toEqual({
      amount,
      capture: true,
      confirmation: { type: 'redirect', return_url: `${origin}/payments/return/${(await stored(plain)).key}` },
      description: 'Тариф «Пробный»',
      metadata: { payment_id: String(plain.payment_id) },
    });

    settings.payments = viaYooKassa({ YOOKASSA_VAT_CODE: '1' });
    const patient = await buyer();
    const { providerId } = await patient.buy({ tariff_id: await addTariff({ name: 'Я'.repeat(200) }) });
    expect(yookassa.payments.get(providerId).request.receipt).toMatchObject({
      customer: { phone: patient.phone },
      items: [{ amount, quantity: 1, vat_code: 1, payment_subject: 'service' }],
    });
  });

  test('duplicate and concurrent notifications, racing the reconciler, issue one card', async () => {
    const patient = await buyer();
    const payment = await patient.buy();
    succeed(payment);
    const notifications = Promise.all(Array.from({ length: 8 }, () => notify(payment.providerId)));
    await reconcileAfter(MINUTE_MS);
    expect(new Set([...(await notifications), await notify(payment.providerId)])).toEqual(new Set([200]));
    expect(await patient.boughtCards()).toBe(1);
  });

  test('a notification is not believed, whether it claims success or failure', async () => {
    const patient = await buyer();
    const payment = await patient.buy();
    await notify(payment.providerId);
    await notify(payment.providerId, { status: 'canceled', paid: false });
    yookassa.change(payment.providerId, { status: 'waiting_for_capture', paid: true });
    await notify(payment.providerId);
    expect([(await stored(payment)).status, await patient.boughtCards()]).toEqual(['pending', 0]);
  });

  test('a notification about no payment of ours never reaches the provider', async () => {
    expect([await notify('unknown'), await notify('../refunds'), await notify(5)]).toEqual([200, 400, 400]);
    expect(yookassa.requests).toEqual([]);
  });

  test.each([
    { value: '1.00', currency: 'RUB' },
    { value: '1999.90', currency: 'KZT' },
  ])('a payment of $value $currency issues nothing, and is logged for a person', async (amount) => {
    const patient = await buyer();
    const payment = await patient.buy();
    succeed(payment, { amount });
    await notify(payment.providerId, { status: 'succeeded', amount: { value: '1999.90', currency: 'RUB' } });
    expect(await patient.read(operations.payment, { id: payment.payment_id })).toMatchObject({ status: 'disputed' });
    expect(await patient.boughtCards()).toBe(0);
    expect(faults).toHaveBeenCalledWith(expect.stringContaining(`payment ${payment.payment_id}`));
  });

  test('a notification that cannot be checked is refused, so that it comes again', async () => {
    const payment = await (await buyer()).buy();
    succeed(payment);
    yookassa.interfere = () => [401, { code: 'invalid_credentials' }];
    expect([await notify(payment.providerId), (await stored(payment)).status]).toEqual([500, 'pending']);
  });

  test('a lost notification is made up for by the reconciler, the status call or the next order', async () => {
    const ways = [
      () => reconcilePayments(services),
      (patient, { payment_id }) => patient.read(operations.payment, { id: payment_id }),
      async (patient) => expect(await patient.buy()).toMatchObject({ status: 'paid' }),
    ];
    for (const way of ways) {
      const patient = await buyer();
      const payment = await patient.buy();
      succeed(payment);
      clinic.travel(MINUTE_MS);
      await way(patient, payment);
      expect(await patient.boughtCards()).toBe(1);
    }
  });

  test('202 and 500 are asked again under the same key', async () => {
    const replies = [
      [202, { type: 'processing', retry_after: 1 }],
      [500, { code: 'internal_server_error' }],
    ];
    yookassa.interfere = () => replies.shift();
    const payment = await (await buyer()).buy();
    expect(yookassa.requests.map(({ key }) => key)).toEqual(Array(3).fill((await stored(payment)).key));
  });

  test('a lost reply to the creation is recovered, and no second payment is made', async () => {
    const patient = await buyer();
    const before = yookassa.payments.size;
    yookassa.interfere = () => 'drop';
    expect((await patient.send()).status).toBe(503);
    yookassa.interfere = undefined;

    await reconcileAfter(MINUTE_MS);
    const [recovered] = await db.select().from(payments).where(eq(payments.accountId, patient.id));
    expect((await patient.buy()).providerId).toBe(recovered.providerPaymentId);
    expect(yookassa.payments.size).toBe(before + 1);
  });

  test('a wrong secret key fails the order in plain words, and is not logged', async () => {
    settings.payments = viaYooKassa({ YOOKASSA_SECRET_KEY: 'mistyped' });
    expect((await (await buyer()).send()).body.message).toMatch(/Платёжный сервис не принял запрос/);
    expect(faults.mock.calls.join()).toContain('401 invalid_credentials');
    expect(faults.mock.calls.join()).not.toContain('mistyped');
  });

  test('payments that fail or hang do not hold up the others', async () => {
    const [hanging, failing, sound] = [
      await (await buyer()).buy(),
      await (await buyer()).buy(),
      await (await buyer()).buy(),
    ];
    [hanging, failing, sound].forEach((payment) => succeed(payment));
    let release;
    const hang = new Promise((resolve) => (release = resolve));
    onTestFinished(() => release('drop'));
    yookassa.interfere = ({ url }) => {
      if (url.endsWith(hanging.providerId)) return hang;
      return url.endsWith(failing.providerId) ? [200, { status: 'odd' }] : undefined;
    };
    const round = reconcileAfter(MINUTE_MS);
    await vi.waitUntil(async () => (await stored(sound)).status === 'paid', PATIENTLY);
    release('drop');
    await round;
    expect([(await stored(hanging)).status, (await stored(failing)).status]).toEqual(['pending', 'pending']);
  });

  test('payments that nobody finishes end, yet money that comes late still gives the card', async () => {
    const patient = await buyer();
    const [late, canceled] = [await patient.buy(), await (await buyer()).buy()];
    yookassa.change(canceled.providerId, { status: 'canceled' });
    yookassa.interfere = () => 'drop';
    await (await buyer()).send();
    yookassa.interfere = undefined;

    await reconcileAfter(DAY_MS);
    expect(await db.$count(payments, eq(payments.status, 'pending'))).toBe(0);
    expect([(await stored(late)).status, (await stored(canceled)).status]).toEqual(['abandoned', 'failed']);
    succeed(late);
    await reconcileAfter(60 * MINUTE_MS);
    expect(await patient.boughtCards()).toBe(1);
  });
});

describe('the settings', () => {
  test('of a real provider are ignored in the demo', () => {
    expect(readPaymentSettings(yookassa.env, 'demo')).toEqual({ provider: 'demo' });
  });

  test.each([
    ['PAYMENT_PROVIDER', 'demo'],
    ['YOOKASSA_SECRET_KEY', ''],
    ['YOOKASSA_VAT_CODE', '20'],
    ['YOOKASSA_API_URL', 'http://payments.invalid/v3'],
  ])('refuse %s=%s by name', (name, value) => {
    expect(() => viaYooKassa({ [name]: value })).toThrow(name);
  });
});
