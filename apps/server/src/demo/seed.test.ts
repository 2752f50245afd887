import { healthEvents, operations } from '@medcabinet/api/contract';
import { calendarStatusOn, dateInZone, MOSCOW_ZONE } from '@medcabinet/domain';
import { and, eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { dosesOfDay } from '../testing/day-doses.ts';
import { persons } from '../profile/tables.ts';
import { callHealth } from '../testing/clients.ts';
import { DAY_MS, NOON, openClinic } from '../testing/clinic.ts';
import { readings } from '../trackers/tables.ts';
import { readCalendar, toRecord } from '../womens-calendar/stored-calendar.ts';
import { seedDemo } from './seed.ts';
import { demoSeed } from './tables.ts';

const clinic = await openClinic();
const { anna, boris } = clinic;
const { db } = clinic.services;
const MIDNIGHT = NOON - DAY_MS / 2;

async function readingsFrom(start, metric = 'pulse', user = anna, personId = 0) {
  const clientId = personId || (await user.read(operations.profile)).id;
  const input = { clientId, uniqueId: 'day', date: start / 1000 };
  return (await callHealth(clinic.origin, healthEvents.metricDay[metric], input, user.token)).body;
}

test('the first patient has three cards, and eight consultations with one unread answer', async () => {
  const cards = (await anna.read(operations.cards)).data;
  const daysLeft = (card) => Math.floor((card.expiration_date * 1000 - NOON) / DAY_MS);
  expect(cards.map((card) => [daysLeft(card), card.limit])).toEqual([
    [365, null],
    [20, 10],
    [-45, null],
  ]);
  expect(cards.filter((card) => cards.some(({ id }) => id === card.card_client_id))).toEqual([]);
  expect(await anna.read(operations.cards, { page: 2, perPage: 2 })).toEqual({ data: [cards[2]], total: 3 });

  const { data } = await anna.read(operations.tasks);
  expect(data.map((task) => [task.task_status_id, task.new_messages_in_chat])).toEqual([
    ...Array(2).fill([5, 0]),
    [2, 1],
    ...Array(7).fill([5, 0]),
  ]);
  expect(await anna.read(operations.profile)).toMatchObject({ last_name: 'Демидова', sex: 0, has_health: true });
});

test('the second patient has one card with every service, and nothing else', async () => {
  const { data } = await boris.read(operations.cards);
  expect(data).toMatchObject([{ limit: null, used: 0, card_status_id: 1 }]);
  expect((await boris.read(operations.cardServices, { card_client_id: data[0].card_client_id })).data).toMatchObject([
    { name: 'Терапевт', is_serviced: true },
    ...['Педиатр', 'Психолог', 'Стоматолог', 'Видеоприём', 'Юрист'].map((name) => ({ name })),
    { id: 212 },
    { is_serviced: false, not_serviced_text: expect.any(String) },
    { name: 'Второе мнение', price: 1490 },
  ]);
  expect([(await boris.read(operations.tasks)).total, await readingsFrom(MIDNIGHT, 'pulse', boris)]).toEqual([0, []]);
});

test.each(Object.keys(healthEvents.metricDay))('the diary holds a year of %s up to today', async (metric) => {
  for (const [daysAgo, count] of [
    [-1, 0],
    [0, 1],
    [365, 1],
    [366, 0],
  ]) {
    expect(await readingsFrom(MIDNIGHT - daysAgo * DAY_MS, metric)).toHaveLength(count);
  }
});

test('a day of readings includes its first second and not the second after its last', async () => {
  const [reading] = await readingsFrom(MIDNIGHT);
  expect(await readingsFrom(reading.datetime * 1000)).toContainEqual(reading);
  expect(await readingsFrom(reading.datetime * 1000 - DAY_MS)).not.toContainEqual(reading);
});

test("the mother may read her child's diary, which holds none of her values", async () => {
  const [child] = await db
    .select()
    .from(persons)
    .where(and(eq(persons.accountId, anna.id), eq(persons.isHolder, false)));
  expect(await readingsFrom(MIDNIGHT, 'pulse', anna, child.id)).toEqual([]);
});

test('a later start adds only the missing readings, none of them in the future', async () => {
  const before = await db.$count(readings);
  const justPastMidnight = MIDNIGHT + 3 * DAY_MS + 60_000;
  await Promise.all([seedDemo(db, NOON), seedDemo(db, justPastMidnight), seedDemo(db, justPastMidnight)]);
  expect(await db.$count(readings)).toBe(before + 2 * 18 + 10);
  expect(await readingsFrom(MIDNIGHT + 3 * DAY_MS)).toMatchObject([{ datetime: justPastMidnight / 1000 }]);
  expect((await anna.read(operations.tasks)).total).toBe(10);
});

test('a later start marks the doses that fell due and the menstruations that were expected', async () => {
  const [{ personId }] = await db.select().from(demoSeed);
  const dayAfter = (days) => dateInZone(NOON + days * DAY_MS, MOSCOW_ZONE);
  await seedDemo(db, NOON + 60 * DAY_MS);
  expect(await dosesOfDay(db, personId, dayAfter(59))).toEqual({ planned: 2, taken: 2 });
  expect(await dosesOfDay(db, personId, dayAfter(61))).toEqual({ planned: 2, taken: 0 });
  const calendar = await readCalendar(db, personId);
  expect(calendar.marks.slice(-2).map(({ start }) => start)).toEqual([dayAfter(21), dayAfter(50)]);
  expect(calendarStatusOn(toRecord(calendar, dayAfter(60)), dayAfter(60)).detail).toMatch(/^11-й день цикла/);
});

test('known logins are never added to a database with accounts of its own', async () => {
  await db.delete(demoSeed);
  await expect(seedDemo(db, NOON)).rejects.toThrow('has accounts of its own');
});
