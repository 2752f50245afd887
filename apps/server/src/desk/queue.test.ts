import { chatOperations, operations } from '@medcabinet/api/contract';
import { describe, expect, test } from 'vitest';
import { openClinic, wireDay } from '../testing/clinic.ts';

const clinic = await openClinic();
const { admin, doctor } = clinic;
const { deskAssignTask, deskSetStatus, deskTakeTask, deskTask, deskTasks } = operations;

const supportArea = await admin.read(operations.deskSaveArea, { name: 'Забота', kind: 'support', topics: [] });
const operator = () => clinic.addSpecialist(supportArea.id);
const thursday = (from, to) => ({ weekday: 4, startMinute: from * 60, endMinute: to * 60 });

const queueOf = async (user, input = {}) =>
  (await user.read(deskTasks, { filter: { is_active: 1 }, ...input })).data.map(({ id }) => id);

const appeal = (patient, files = []) =>
  patient.read(operations.createAppeal, { service_id: 23, description: 'Не открывается', answer_type: 'app', files });

async function bookWith(patient, specialist, slot = 0) {
  const day = { service_id: 1, executor_id: specialist.id, consultation_date: wireDay(1) };
  return patient.book({ slot_id: (await patient.read(operations.availableSlots, day)).data[slot].id });
}

test('the queue starts with those who wait for an answer, goes on by time, and ends with what is left open', async () => {
  const specialist = await clinic.addSpecialist(1, thursday(9, 15));
  const patient = await clinic.addPatient();
  const ids = [];
  for (const slot of [0, 1, 8, 7, 9]) ids.push((await bookWith(patient, specialist, slot)).id);
  const [answered, late, later, sooner, unread] = ids;
  await specialist.say(answered, 'Здравствуйте');
  await patient.say(unread, 'Прикладываю анализ');
  clinic.travel(23 * 3_600_000);

  expect(await queueOf(specialist)).toEqual([late, unread, sooner, later, answered]);
  expect(await queueOf(specialist, { only: 'unread' })).toEqual([unread]);
  expect(await queueOf(specialist, { only: 'unassigned' })).toEqual([]);
  expect(await queueOf(admin, { only: 'mine' })).toEqual([]);
  expect(await queueOf(specialist, { filter: {} })).toEqual(ids.toReversed());
});

describe('an appeal', () => {
  test('reaches admins and support staff, and no doctor', async () => {
    const [patient, support] = [await clinic.addPatient(), await operator()];
    const [{ id }, consultation] = [await appeal(patient), await patient.book()];
    expect(await queueOf(admin, { only: 'unassigned' })).toContain(id);
    expect(await queueOf(support)).toContain(id);
    expect(await queueOf(support)).not.toContain(consultation.id);
    expect(await queueOf(doctor)).not.toContain(id);
  });

  test.each([
    ['take it', (user, id) => user.call(deskTakeTask, { id })],
    ['answer it', (user, chatId) => user.call(chatOperations.sendMessage, { chatId, text: 'Сейчас помогу' })],
    ['change its status', (user, id) => user.call(deskSetStatus, { id, status: 'inProcess' })],
  ])('goes to exactly one of two who %s at once', async (_, act) => {
    const { id } = await appeal(await clinic.addPatient());
    const rivals = [await operator(), await operator()];
    const statuses = (await Promise.all(rivals.map((user) => act(user, id)))).map(({ status }) => status);
    expect(new Set(statuses)).toEqual(new Set([200, 404]));
    const winner = rivals[statuses.indexOf(200)];
    expect(await queueOf(winner, { only: 'mine' })).toEqual([id]);
    expect((await winner.call(deskTakeTask, { id })).status).toBe(200);
    expect((await admin.call(deskTakeTask, { id })).body.message).toMatch(/уже взял/);
  });

  test('once taken, is closed to a colleague over HTTP, by file and on the socket', async () => {
    const [patient, owner, colleague] = [await clinic.addPatient(), await operator(), await operator()];
    const file = await patient.read(operations.uploadFile, { file: new File(['Гемоглобин 128'], 'анализ.txt') });
    const { id } = await appeal(patient, [file.id]);
    const [{ src }] = (await colleague.read(deskTask, { id })).files;
    await owner.read(deskTakeTask, { id });
    const socket = await clinic.listen(colleague);
    await patient.say(id, 'Это только для вас');

    expect(await queueOf(colleague, { filter: {} })).not.toContain(id);
    const reads = [
      colleague.call(deskTask, { id }),
      colleague.call(chatOperations.messages, { chatId: id, limit: 20 }),
    ];
    expect((await Promise.all(reads)).map(({ status }) => status)).toEqual([404, 404]);
    const unsigned = await fetch(`${clinic.origin}/files/${file.id}`, {
      headers: { authorization: `Bearer ${colleague.token}` },
    });
    expect(unsigned.ok).toBe(false);
    // Events come in order, so the first one being about a later appeal shows that the message was withheld.
    const next = await appeal(patient);
    expect((await socket.next()).body.chatId).toBe(next.id);

    clinic.travel(31 * 60_000);
    expect((await fetch(clinic.origin + src)).ok).toBe(false);
    expect((await fetch(clinic.origin + (await owner.read(deskTask, { id })).files[0].src)).ok).toBe(true);
  });
});

test('an appointment is handed only to a colleague of its area who works and is free then', async () => {
  const patient = await clinic.addPatient();
  const [first, busy, free] = [
    await clinic.addSpecialist(1, thursday(6, 7)),
    await clinic.addSpecialist(1, thursday(6, 7)),
    await clinic.addSpecialist(1, thursday(6, 7)),
  ];
  const { id } = await bookWith(patient, first);
  await bookWith(patient, busy);
  const refusalFor = async (to) => (await admin.call(deskAssignTask, { id, staff_id: to.id })).body.message;

  expect(await refusalFor(busy)).toMatch(/уже есть запись/);
  expect(await refusalFor(doctor)).toMatch(/не принимает/);
  expect(await refusalFor(await clinic.addSpecialist(2, thursday(6, 7)))).toMatch(/другому направлению/);
  expect(await queueOf(first)).toEqual([id]);

  await admin.read(deskAssignTask, { id, staff_id: free.id });
  expect([await queueOf(first), await queueOf(free)]).toEqual([[], [id]]);
});
