import { operations } from '@medcabinet/api/contract';
import { expect, test } from 'vitest';
import { openClinic } from '../testing/clinic.ts';

const clinic = await openClinic();
const { doctor } = clinic;

const child = {
  last_name: 'О’Нил',
  first_name: 'Нұрғали',
  middle_name: null,
  is_middle_name: false,
  relation_tag: 'child',
  sex: 1,
  date_of_birth: '2020-02-29',
};

async function parent() {
  const user = await clinic.addPatient();
  return { ...user, childId: (await user.read(operations.addAdditionalClient, child)).id };
}

test('a family starts empty, and a member is added, read, edited and deleted', async () => {
  const user = await clinic.addPatient();
  expect(await user.read(operations.additionalClients)).toEqual({ data: [], total: 0 });
  const { id } = await user.read(operations.addAdditionalClient, { ...child, middle_name: ' Пётр  улы ' });
  const stored = { ...child, id, middle_name: 'Пётр улы', is_middle_name: true };
  expect(await user.read(operations.additionalClient, { id })).toEqual(stored);

  await user.read(operations.updateAdditionalClient, { ...child, id, middle_name: '', sex: 0 });
  expect((await user.read(operations.additionalClients)).data).toEqual([{ ...child, id, sex: 0 }]);

  await user.read(operations.deleteAdditionalClient, { id });
  expect((await user.read(operations.additionalClients)).data).toEqual([]);
  expect(await user.call(operations.updateAdditionalClient, { ...child, id })).toMatchObject({ status: 404 });
  expect(await user.call(operations.addAdditionalClient, child)).toMatchObject({ status: 200 });
});

test('every bad field is named at once', async () => {
  const bad = { first_name: 'R2D2', relation_tag: 'robot', date_of_birth: '2027-03-12' };
  const { status, body } = await clinic.boris.call(operations.addAdditionalClient, bad);
  expect([status, Object.keys(body.errors).sort()]).toEqual([
    422,
    ['date_of_birth', 'first_name', 'last_name', 'relation_tag', 'sex'],
  ]);
});

test('the account holder cannot be edited or deleted as a member of the family', async () => {
  const { id } = await clinic.boris.read(operations.profile);
  expect(await clinic.boris.call(operations.updateAdditionalClient, { ...child, id })).toMatchObject({ status: 404 });
  expect(await clinic.boris.call(operations.deleteAdditionalClient, { id })).toMatchObject({ status: 404 });
});

test('a person sent twice at once is added once, and a family stops at 30', async () => {
  const user = await clinic.addPatient();
  const add = (changes = {}) => user.call(operations.addAdditionalClient, { ...child, ...changes });
  expect((await Promise.all([add(), add()])).map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  for (let year = 1971; year < 2000; year++) await add({ date_of_birth: `${year}-01-01` });
  expect(await add({ first_name: 'Лишний' })).toMatchObject({ body: { message: expect.stringContaining('30') } });
  expect((await user.read(operations.additionalClients)).total).toBe(30);
});

test("a child's consultation shows as the child's to both sides, also after the child is deleted", async () => {
  const user = await parent();
  const { id } = await user.book({ person_id: user.childId });
  expect((await user.book()).relative).toBeNull();
  await user.read(operations.deleteAdditionalClient, { id: user.childId });

  const found = await user.read(operations.tasks, { filter: { search: 'нұрғали' } });
  expect(found.data).toMatchObject([{ id, description: 'Болит горло', relative: { first_name: 'Нұрғали' } }]);
  expect(await user.chat(id)).toHaveLength(1);
  expect(await doctor.read(operations.deskTask, { id })).toMatchObject({
    patient: { first_name: 'Нұрғали', date_of_birth: '2020-02-29', phone: user.phone },
    holder: { first_name: 'Пётр' },
  });
});

test("nobody books for another family's child or for a deleted one", async () => {
  const user = await parent();
  const book = async (as) => as.call(operations.createTask, await as.booking({ person_id: user.childId }));
  expect(await book(clinic.boris)).toMatchObject({ status: 404 });
  await user.read(operations.deleteAdditionalClient, { id: user.childId });
  expect(await book(user)).toMatchObject({ status: 409, body: { message: expect.stringContaining('уже нет') } });
  expect((await user.read(operations.tasks)).total).toBe(0);
});
