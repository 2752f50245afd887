import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDecimal } from '../input/decimal.ts';
import {
  bannerClaim,
  discounted,
  formatUnitPrice,
  percentSaved,
  repricedBanner,
  toKopecks,
  toRoubles,
} from './price.ts';
import { promoCodeKey, promoCodeProblem } from './promotion.ts';
import { tariffHolding } from './tariff.ts';

const plain = (text) => text?.replaceAll('\u00a0', ' ');
const price = fc.integer({ min: 100, max: 1_000_000_000 });

test.each([
  ['1 990,50', 199_050],
  ['19.99', 1999],
  ['1\u00a0990', 199_000],
])('«%s» is %i kopecks', (typed, kopecks) => {
  expect(toKopecks(parseDecimal(typed))).toBe(kopecks);
});

test('a price survives its trip through roubles', () => {
  fc.assert(
    fc.property(price, (kopecks) => {
      expect(toKopecks(toRoubles(kopecks))).toBe(kopecks);
    }),
    { seed: 1 },
  );
});

test('a discounted price is whole kopecks, and shows the percentage that was promised', () => {
  const keepsPromise = fc.property(
    fc.integer({ min: 10_000, max: 1e9 }),
    fc.integer({ min: 1, max: 99 }),
    (full, percent) => {
      const result = discounted(full, { percent });
      expect([Number.isInteger(result), percentSaved(result, full)]).toEqual([true, percent]);
    },
  );
  fc.assert(keepsPromise, { seed: 1, numRuns: 1000 });
});

test('a discount leaves either nothing to pay or at least a rouble', () => {
  const discounts = [{ percent: 100 }, { amount: 50_000 }, { amount: 48_950 }];
  expect(discounts.map((discount) => discounted(49_000, discount))).toEqual([0, 0, 100]);
});

test.each([
  [{ price: 590_000, consultations: 10 }, '590 ₽'],
  [{ price: 100_000, consultations: 3 }, '≈ 334 ₽'],
  [{ unitPrice: 45_000 }, '450 ₽'],
  [{ price: 100_000, consultations: 'unlimited' }, undefined],
  [{ price: 100_000, consultations: 0 }, undefined],
])('one consultation of %j costs %s', (tariff, text) => {
  expect(plain(formatUnitPrice(tariff))).toBe(text);
});

test.each([
  ['singleConsultation', { price: 49_500, previousPrice: 99_000 }, 'Скидка 50 %'],
  ['singleConsultation', { price: 89_000, previousPrice: 99_000 }, 'Скидка 10 %'],
  ['singleConsultation', { price: 49_500 }, undefined],
  ['specialOffer', { price: 79_000, previousPrice: 100_000 }, 'Скидка 21 %'],
  ['specialOffer', { price: 80_000, previousPrice: 100_000 }, 'Выгода 200 ₽'],
  ['specialOffer', { price: 100_000, previousPrice: 80_000 }, undefined],
  ['specialOffer', { previousPrice: 80_000 }, undefined],
  ['profitablePurchase', { price: 590_000, oneTimePrice: 99_000, consultations: 10 }, 'Выгода до 40 %'],
  ['profitableTerms', { price: 590_000, oneTimePrice: 99_000, consultations: 'unlimited' }, undefined],
])('a %s banner of %j claims %s', (type, tariff, claim) => {
  expect(plain(bannerClaim({ type, tariff }))).toBe(claim);
});

test.each([
  [{ price: 590_000, oneTimePrice: 99_000, consultations: 10 }, 501_500, 'Выгода до 49 %'],
  [{ price: 1_190_000, previousPrice: 1_590_000 }, 1_011_500, 'Скидка 36 %'],
])('a promo code only strengthens the banner of %j', (tariff, lowered, claim) => {
  const priced = { ...tariff, price: lowered, previousPrice: tariff.price, promoCode: 'ЗАБОТА' };
  expect(plain(bannerClaim(repricedBanner({ type: 'specialOffer', tariff }, priced)))).toBe(claim);
});

test.each([' весна-10 ', 'BECHA 1O', '«Весна_10»', 'becha\u200b10'])('«%s» is the code ВЕСНА10', (typed) => {
  expect(promoCodeKey(typed)).toBe(promoCodeKey('ВЕСНА10'));
});

test('different codes stay different, and signs alone are no code', () => {
  expect(promoCodeKey('ВЕСНА10')).not.toBe(promoCodeKey('ВЕСНА20'));
  expect(promoCodeProblem(' - ')).toBe('Введите промокод');
});

const NOW = Date.parse('2027-03-10T09:00:00Z');
const card = (days, more = {}) => ({ tariffId: 1, status: 'active', used: 0, expiresAt: NOW + days * 864e5, ...more });

test.each([
  ['30 days left', [card(30)], 'expiring', 'Подключён, осталось 30 дней'],
  ['31 days left', [card(31)], 'active', 'Подключён до 10.04.2027'],
  ['its last day', [card(0)], 'expiring', 'Подключён, истекает сегодня'],
  ['a renewal', [card(5), card(366)], 'active', 'Подключён до 10.03.2028'],
  ['a blocked renewal', [card(5), card(366, { status: 'blocked' })], 'expiring', 'Подключён, осталось 5 дней'],
  ['no end', [card(5), card(0, { expiresAt: undefined })], 'active', 'Подключён'],
  ['spent, expired and other cards', [card(90, { limit: 1, used: 1 }), card(-1), card(90, { tariffId: 2 })]],
])('a tariff with %s', (_, cards, state, text) => {
  const holding = tariffHolding(1, cards, NOW, 'Europe/Moscow');
  expect([holding?.state, plain(holding?.text)]).toEqual([state, text]);
});
