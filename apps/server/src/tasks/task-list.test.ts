import { operations } from '@medcabinet/api/contract';
import { describe, expect, test } from 'vitest';
import { openClinic } from '../testing/clinic.ts';
import { tasks } from './tables.ts';

const clinic = await openClinic();
const { boris, doctor } = clinic;

const throat = await boris.book({ description: 'Болит ГОРЛО, тёплый чай не помог' });
const dose = await boris.book({ description: 'Раствор 5% (a_b) или C:\\путь? Әлия' });
const child = await boris.book({ service_id: 2, child_name: 'Оля', description: 'Насморк у ребенка' });
await doctor.say(throat.id, 'Давно?');
await doctor.read(operations.deskCloseTask, { id: dose.id });

const idsOf = async (input) => (await boris.read(operations.tasks, input)).data.map(({ id }) => id);

describe('search', () => {
  test.each([
    ['горло', [throat]],
    ['ТЕПЛЫЙ', [throat]],
    ['ребёнка', [child]],
    ['чай болит', [throat]],
    ['педиатр', [child]],
    ['әЛИЯ', [dose]],
    ['%', [dose]],
    ['_', [dose]],
    ['(A_B)', [dose]],
    ['c:\\путь?', [dose]],
    ['г.рло', []],
    ['[', []],
    [String(child.id), [child]],
    [`№ ${throat.id}`, [throat]],
    ['Примеров', []],
    ['  ', [child, dose, throat]],
  ])('for %j', async (search, expected) => {
    const { data, total } = await boris.read(operations.tasks, { filter: { search } });
    expect([data.map(({ id }) => id), total]).toEqual([expected.map(({ id }) => id), expected.length]);
  });

  test("at the desk takes the patient's name too", async () => {
    expect((await doctor.read(operations.deskTasks, { filter: { search: 'борис примеров' } })).total).toBe(3);
  });
});

test('the filter parts open tasks from closed ones', async () => {
  expect(await idsOf({ filter: { is_active: 1 } })).toEqual([child.id, throat.id]);
  expect(await idsOf({ filter: { is_active: 0 } })).toEqual([dose.id]);
});

test('sorting falls back on the newest first', async () => {
  expect(await idsOf({ sort: ['new_messages_client', 'DESC'] })).toEqual([throat.id, child.id, dose.id]);
  expect(await idsOf({ sort: ['appointment_at', 'ASC'] })).toEqual([throat.id, dose.id, child.id]);
});

test('a range includes both ends, and the total counts everything', async () => {
  expect(await boris.read(operations.tasks, { range: [1, 1] })).toMatchObject({ data: [{ id: dose.id }], total: 3 });
  expect(await boris.read(operations.tasks, { range: [9, 19] })).toEqual({ data: [], total: 3 });
  expect((await boris.call(operations.tasks, { range: [2, 1] })).body.errors).toHaveProperty('range');
});

test('a long range is cut at 200 rows', async () => {
  const { db } = clinic.services;
  const [{ id: _, ...row }] = await db.select().from(tasks).orderBy(tasks.id).limit(1);
  await db.insert(tasks).values(Array(200).fill({ ...row, startsAt: null }));
  const { data, total } = await clinic.anna.read(operations.tasks, { range: [0, 999] });
  expect([data.length, total]).toEqual([200, 208]);
});
