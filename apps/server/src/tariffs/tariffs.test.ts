import { operations as calls } from '@medcabinet/api/contract';
import { describe, expect, test } from 'vitest';
import { attemptLimits } from '../auth/attempt-limits.ts';
import { DAY_MS, NOON, openClinic } from '../testing/clinic.ts';
import { promotionDraft, serviceDraft, tariffDraft } from '../testing/samples/tariffs.ts';
import { countPromoCodeTry, redeemPromotion } from './quote.ts';

const clinic = await openClinic();
const { anna, admin, services } = clinic;
const [FAMILY, TRIAL, CHILDREN] = [1, 3, 5];

const rows = async (user, operation, input?) => (await user.read(operation, input)).data;
const names = async (...call) => (await rows(...call)).map(({ name }) => name);
const priceOf = (user, tariff_id, promo_code?) => user.call(calls.priceFromTariff, { tariff_id, promo_code });
const refusalOf = async (user, promo_code) =>
  (await user.call(calls.applyPromoCode, { promo_code })).body.errors?.promo_code[0];
const addCode = async (code, changes = {}) =>
  (await admin.read(calls.deskSavePromotion, { ...promotionDraft, name: code, code, ...changes })).id;
const redeem = (promotionId, user) => redeemPromotion(services.db, { promotionId, accountId: user.id }, NOON);

test('the calls stand at the paths of the specification', () => {
  const ofTariffs = Object.values(calls).filter(
    ({ origin, path }) => origin === 'spec' && /tariff|promotion|profile.*service/.test(path),
  );
  const routes: string[] = ofTariffs.map(({ method, path }) => `${method} ${path.replace('/api/v1/cp/', '')}`);
  expect(routes.sort()).toEqual([
    'GET profile/available-service',
    'GET profile/get-tariffs-with-promotion',
    'GET profile/promotion',
    'GET profile/promotion/get-tariffs/{tariff_id}',
    'GET profile/promotion/{promotion_id}',
    'GET profile/services',
    'GET td-tariffs-for-banners',
    'GET td-tariffs-for-buy',
    'POST price-from-tariff',
    'POST profile/has-purchased-service',
  ]);
});

test('the demo has a banner of each type, and every listed price is the one that is asked', async () => {
  expect((await rows(anna, calls.tariffsForBanners)).map((banner) => banner.banner_type)).toEqual([1, 2, 3, 4]);
  const listed = await rows(anna, calls.tariffsForBuy);
  const asked = await Promise.all(listed.map(async ({ id }) => (await priceOf(anna, id)).body.price));
  expect(listed.map((tariff) => tariff.full_price)).toEqual(asked);
  expect(asked).toEqual([11_900, 5900, 490, 7900, 3600]);
});

test('a promotion lowers the price by itself, until the patient has used it', async () => {
  const patient = await clinic.addPatient();
  const [promotion] = await rows(patient, calls.promotions);
  expect(await patient.read(calls.promotion, { promotion_id: promotion.id })).toMatchObject({ discount_percent: 20 });
  expect(await rows(patient, calls.tariffsWithPromotion)).toMatchObject([{ full_price: 3600, previous_price: 4500 }]);
  expect(await names(patient, calls.promotionTariffs, { tariff_id: CHILDREN })).toEqual(['Детский']);
  expect(await names(patient, calls.promotionTariffs, { tariff_id: FAMILY })).toEqual([]);

  await redeem(promotion.id, patient);
  expect(await rows(patient, calls.promotions)).toEqual([]);
  expect([(await priceOf(patient, CHILDREN)).body.price, (await priceOf(anna, CHILDREN)).body.price]).toEqual([
    4500, 3600,
  ]);
});

test('a patient has the services of usable cards only', async () => {
  const patient = await clinic.addPatient({ expiresAt: NOON + DAY_MS });
  const has = async (service_id) => (await patient.read(calls.hasPurchasedService, { service_id })).has_service;
  expect(await names(patient, calls.profileServices)).toContain('Дерматолог');
  expect(await names(patient, calls.availableServices)).not.toContain('Дерматолог');
  for (const input of [{ medical_area_id: 2 }, { filter: { medical_area_id: 2 } }]) {
    expect(await names(patient, calls.availableServices, input)).toEqual(['Педиатр']);
  }
  expect([await has(1), await has(999)]).toEqual([true, false]);
  clinic.travel(2 * DAY_MS);
  expect(await has(1)).toBe(false);
});

describe('a promo code', () => {
  test('is found however it is typed, and gives the prices that are then asked', async () => {
    const applied = await anna.read(calls.applyPromoCode, { promo_code: ' 3aбo-ta ' });
    expect([applied.promo_code, applied.tariffs.map((tariff) => tariff.full_price)]).toEqual([
      'ЗАБОТА',
      [10_115, 5015, 6715],
    ]);
    expect((await priceOf(anna, FAMILY, 'забота')).body).toMatchObject({ price: 10_115, full_price: 11_900 });
  });

  test('is not given away by the list of promotions or by its id', async () => {
    const id = await addCode('ТАЙНА');
    expect(await names(anna, calls.promotions)).toEqual(['Первый педиатр']);
    expect((await anna.call(calls.promotion, { promotion_id: id })).status).toBe(404);
  });

  test.each([
    ['ПРОШЛЫЙ', { endsOn: '2027-03-09' }, 'Срок промокода истёк: он действовал по 09.03.2027.'],
    ['БУДУЩИЙ', { startsOn: '2027-03-11' }, 'Этот промокод начнёт действовать 11.03.2027.'],
    ['СНЯТЫЙ', { isEnabled: false }, 'Этот промокод больше не действует.'],
    ['СЛАБЫЙ', { tariffIds: [CHILDREN] }, expect.stringContaining('скидки не складываются')],
  ])('%s is refused with its cause', async (code, changes, message) => {
    await addCode(code, changes);
    expect(await refusalOf(anna, code)).toEqual(message);
  });

  test('is refused when unknown, empty or meant for another tariff', async () => {
    expect(await refusalOf(anna, 'НЕТУ')).toMatch(/^Такого промокода нет/);
    expect(await refusalOf(anna, ' ')).toBe('Введите промокод');
    expect((await priceOf(anna, TRIAL, 'ЗАБОТА')).body.errors).toEqual({
      promo_code: ['Этот промокод не действует на тариф «Знакомство».'],
    });
  });

  test('works until Moscow midnight of its last day', async () => {
    await addCode('СЕГОДНЯ', { startsOn: '2027-03-10', endsOn: '2027-03-10' });
    clinic.travel(DAY_MS / 2 - 1);
    expect(await refusalOf(anna, 'СЕГОДНЯ')).toBeUndefined();
    clinic.travel(1);
    expect(await refusalOf(anna, 'СЕГОДНЯ')).toMatch(/истёк/);
  });

  test('runs out for one patient, and then for all', async () => {
    const id = await addCode('ДВАЖДЫ', { maxUses: 2, maxUsesPerPatient: 1 });
    const other = await clinic.addPatient();
    await redeem(id, anna);
    expect([await refusalOf(anna, 'ДВАЖДЫ'), await refusalOf(other, 'ДВАЖДЫ')]).toEqual([
      'Вы уже использовали этот промокод.',
      undefined,
    ]);
    await redeem(id, other);
    expect(await refusalOf(clinic.boris, 'ДВАЖДЫ')).toMatch(/закончился/);
    expect((await rows(admin, calls.deskPromotions)).find((row) => row.id === id).uses).toBe(2);
  });

  test('cannot be guessed at without end, while plain prices are still given', async () => {
    const patient = await clinic.addPatient();
    const { max } = attemptLimits.promoCodesByAccount;
    for (let tries = 0; tries < max; tries += 1) await countPromoCodeTry(services, patient.id, 'НЕТУ');
    const outcomes = [
      await patient.call(calls.applyPromoCode, { promo_code: 'ЗАБОТА' }),
      await priceOf(patient, FAMILY, 'ЗАБОТА'),
      await priceOf(patient, FAMILY),
    ];
    expect(outcomes.map(({ status }) => status)).toEqual([429, 429, 200]);
  });
});

describe('an admin', () => {
  test('makes a service in a new area, sells it in a tariff and withdraws that', async () => {
    const service = await admin.read(calls.deskSaveService, serviceDraft);
    await admin.read(calls.deskSaveService, { ...serviceDraft, name: 'Аритмолог', area: ' кардиология ' });
    expect((await admin.read(calls.deskServices)).areas.slice(5)).toEqual([{ name: 'Кардиология', specialists: 0 }]);
    const schema = await anna.read(calls.taskSchema, { service_id: service.id, version: 'v2', is_paid: false });
    expect(schema.steps.map((step) => step.type_step)).toEqual(['describe_your_problem', 'date_and_time']);

    const draft = { ...tariffDraft, serviceIds: [service.id] };
    const { id } = await admin.read(calls.deskSaveTariff, draft);
    expect((await rows(admin, calls.deskTariffs)).at(-1)).toEqual({ id, ...draft });
    expect((await rows(anna, calls.tariffsForBuy)).at(-1)).toMatchObject({
      full_price: 1990.5,
      services: [{ name: 'Кардиолог' }],
    });

    await admin.read(calls.deskSaveTariff, { ...draft, tariff_id: id, isOnSale: false });
    expect(await names(anna, calls.tariffsForBuy)).not.toContain('Сердце');
    expect((await priceOf(anna, id)).status).toBe(409);
  });

  test('keeps a service its own form when editing it', async () => {
    const schema = () => anna.read(calls.taskSchema, { service_id: 2, version: 'v2', is_paid: false });
    const before = await schema();
    await admin.read(calls.deskSaveService, { ...serviceDraft, service_id: 2, name: 'Педиатр', area: 'Педиатрия' });
    expect(await schema()).toEqual(before);
  });

  test.each([
    ['name', calls.deskSaveTariff, { name: ' семейный' }],
    ['price', calls.deskSaveTariff, { price: null }],
    ['previousPrice', calls.deskSaveTariff, { previousPrice: 199_050 }],
    ['serviceIds', calls.deskSaveTariff, { serviceIds: [999] }],
    ['bannerType', calls.deskSaveTariff, { bannerType: 'singleConsultation' }],
    ['code', calls.deskSavePromotion, { code: '3AБOTA' }],
    ['percentOff', calls.deskSavePromotion, { percentOff: 101 }],
    ['percentOff', calls.deskSavePromotion, { amountOff: 10_000 }],
    ['endsOn', calls.deskSavePromotion, { startsOn: '2027-03-02', endsOn: '2027-03-01' }],
    ['startsOn', calls.deskSavePromotion, { startsOn: '2027-02-30' }],
  ])('is told what is wrong with %s', async (field, operation, changes) => {
    const draft = operation === calls.deskSaveTariff ? tariffDraft : promotionDraft;
    const { body } = await admin.call(operation, { ...draft, name: 'Новое', ...changes });
    expect(body.errors).toEqual({ [field]: [expect.stringMatching(/[а-я]/)] });
  });
});

test('a tariff marks its switched-off services, and is not sold when nothing else is in it', async () => {
  const [desk, patient] = [await clinic.signIn(clinic.admin.id), await clinic.addPatient()];
  const service = await desk.read(calls.deskSaveService, { ...serviceDraft, name: 'Сомнолог', isAvailable: false });
  const add = (name, hasHealth) =>
    desk.read(calls.deskSaveTariff, { ...tariffDraft, name, hasHealth, serviceIds: [service.id] });
  const [idle, withHealth] = [await add('Сон', false), await add('Сон и здоровье', true)];

  const listed = (await patient.read(calls.tariffsForBuy)).data.find(({ id }) => id === idle.id);
  expect(listed.services).toEqual([{ id: service.id, name: 'Сомнолог', is_serviced: false }]);
  const { status, body } = await patient.call(calls.buyCard, { tariff_id: idle.id, price: 1990.5 });
  expect([status, body.message]).toEqual([409, expect.stringMatching(/не оказываются/)]);
  expect((await patient.call(calls.priceFromTariff, { tariff_id: withHealth.id })).status).toBe(200);
});
