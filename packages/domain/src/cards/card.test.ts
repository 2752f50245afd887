import { expect, it } from 'vitest';
import { cardValidity, defaultCard, formatCardBalance, formatCardNumber } from './card.ts';

const now = Date.parse('2027-03-10T12:00+03:00');
const card = (id, lastDay, status = 'active') => ({
  id,
  status,
  used: 0,
  expiresAt: lastDay && Date.parse(`${lastDay}T23:59+03:00`),
});
const cards = [card(1, undefined), card(2, '2027-09-01'), card(3, '2027-01-01'), card(4, '2027-04-01', 'blocked')];

it('starts with the asked card, else the last used usable one, else the usable one that expires first', () => {
  expect([[1, 2], [3, 1], [4], []].map((preferred) => defaultCard(cards, now, preferred).id)).toEqual([1, 1, 2, 2]);
  expect(defaultCard(cards.slice(2), now)).toBeUndefined();
});

it.each([
  [card(1, undefined), 'Активна'],
  [card(1, '2027-04-10'), 'До 10.04.2027'],
  [card(1, '2027-04-09'), 'Осталось 30\u00a0дней'],
  [card(1, '2027-03-31'), 'Остался 21\u00a0день'],
  [card(1, '2027-03-10'), 'Истекает сегодня'],
  [card(1, '2027-03-09'), 'Срок истёк'],
  [card(1, '2027-04-10', 'blocked'), 'Заблокирована'],
  [card(1, '2027-04-10', 'unknown'), 'Статус неизвестен'],
])('describes %j as %s', (each, text) => {
  expect(cardValidity(each, now, 'Europe/Moscow').text).toBe(text);
});

it('never counts below zero, and shows no counter without a limit', () => {
  expect([{ limit: 5, used: 7 }, { used: 7 }].map(formatCardBalance)).toEqual([
    'Осталось\u00a00\u00a0из\u00a05',
    undefined,
  ]);
});

it('groups a number as 4-4-rest and keeps its leading zeros', () => {
  expect(['0012345678901234', '12/345-678'].map(formatCardNumber)).toEqual(['0012-3456-78901234', '12/345-678']);
});

it('warns of expiry only when no later active card of the tariff covers it', () => {
  const ending = { ...card(1, '2027-03-12'), tariffId: 1 };
  const renewal = { ...card(2, '2028-03-12'), tariffId: 1 };
  const stateBeside = (other) => cardValidity(ending, now, 'Europe/Moscow', [ending, other]).state;
  expect([renewal, { ...renewal, tariffId: 2 }, { ...renewal, status: 'blocked' }].map(stateBeside)).toEqual([
    'valid',
    'expiring',
    'expiring',
  ]);
});

it('falls back on a used-up card only when there is no other', () => {
  const usedUp = { ...card(5, '2027-03-20'), limit: 1, used: 1 };
  expect([[usedUp, ...cards], [usedUp]].map((held) => defaultCard(held, now).id)).toEqual([2, 5]);
});

it('warns of a short card only in the second half of its term', () => {
  const stateOf = (lastDay) => cardValidity({ ...card(1, lastDay), termDays: 30 }, now, 'Europe/Moscow').state;
  expect(['2027-04-09', '2027-03-26', '2027-03-25'].map(stateOf)).toEqual(['valid', 'valid', 'expiring']);
});
