import { operations } from '@medcabinet/api/contract';
import { expect, test } from 'vitest';
import { openClinic, wireDay } from '../testing/clinic.ts';

const clinic = await openClinic({ EXTENSIONS: 'off' });
const { anna, doctor, visitor } = clinic;

test('has no capabilities, but keeps the outbox', async () => {
  expect((await visitor.call(operations.capabilities)).status).toBe(404);
  await visitor.read(operations.sendCodeByPhone, { phone: '79000000001' });
  expect(await visitor.read(operations.demoOutbox)).toHaveLength(1);
});

test('keeps appointment details from the patient, and not from the desk', async () => {
  const created = await anna.book({ duration: 1 });
  const { id } = created;
  for (const task of [created, await anna.read(operations.task, { id }), ...(await anna.read(operations.tasks)).data]) {
    expect(Object.keys(task).filter((key) => ['appointment_at', 'executor', 'answers'].includes(key))).toEqual([]);
  }
  expect(await doctor.read(operations.deskTask, { id })).toMatchObject({
    executor: { last_name: 'Орлова' },
    answers: [{ value: 'Сегодня' }],
  });
});

test('offers each time once, for as long as any doctor is free', async () => {
  await clinic.addSpecialist(1, { weekday: 5, startMinute: 480, endMinute: 510 });
  const slots = async () =>
    (await anna.read(operations.availableSlots, { service_id: 1, consultation_date: wireDay(2) })).data;
  for (const enabled of [true, true, false]) {
    const [first, ...rest] = await slots();
    expect([first, rest.length]).toEqual([
      { id: expect.any(Number), enabled, timeStart: '08:00', timeEnd: '08:30' },
      27,
    ]);
    await anna.call(operations.createTask, await anna.booking({ slot_id: first.id }));
  }
});

test('honours neither an idempotency key nor a message code', async () => {
  const request = await anna.booking();
  const send = () => anna.call(operations.createTask, request, { 'idempotency-key': 'once' });
  const { id } = (await send()).body;
  expect((await send()).body.code).toBe('slot_taken');

  for (const user of [anna, anna, doctor, doctor]) await user.say(id, 'Алло', 'mark');
  expect((await anna.chat(id)).slice(1)).toMatchObject(
    ['client', 'client', 'admin'].map((type) => ({ type, code: 'mark' })),
  );
});
