import { operations } from '@medcabinet/api/contract';
import { describe, expect, test } from 'vitest';
import { tariffServices } from '../tariffs/tables.ts';
import { DAY_MS, NOON, openClinic, wireDay } from '../testing/clinic.ts';
import { clinicServices } from './tables.ts';

const clinic = await openClinic();
const { anna, boris, doctor } = clinic;
const { createTask } = operations;

const slotsOn = async (day, filter = {}, user = anna) =>
  (await user.read(operations.availableSlots, { service_id: 1, consultation_date: wireDay(day), ...filter })).data;
const taskCount = async (user) => (await user.read(operations.tasks)).total;
const usedBy = async (user) => (await user.read(operations.cards)).data[0].used;
const verdicts = (outcomes) => outcomes.map(({ body }) => body.code ?? 'booked').sort();

describe('availability', () => {
  test('runs from today to thirty days ahead', async () => {
    const { data } = await anna.read(operations.availableDates, { service_id: 1 });
    expect(data).toEqual(Array.from({ length: 31 }, (_, day) => ({ date: wireDay(day), enabled: true })));
    expect([await slotsOn(-1), await slotsOn(31)]).toEqual([[], []]);
  });

  test('is in half hours of Moscow time, without those that have begun', async () => {
    const [today, later] = [await slotsOn(0), await slotsOn(30)];
    expect(today[0]).toMatchObject({ timeStart: '12:30', timeEnd: '13:00', executor: { last_name: 'Орлова' } });
    expect([later.length, later[0].timeStart, later.at(-1).timeEnd]).toEqual([28, '08:00', '22:00']);
  });

  test('turns to the next day at midnight in Moscow', async () => {
    const firstDay = async () => (await anna.read(operations.availableDates, { service_id: 1 })).data[0];
    clinic.travel(DAY_MS / 2 - 1);
    expect(await firstDay()).toEqual({ date: wireDay(0), enabled: false });
    clinic.travel(1);
    expect(await firstDay()).toEqual({ date: wireDay(1), enabled: true });
  });

  test.each([366, 3653])('has not run out %i days after the seed', async (days) => {
    clinic.travel(days * DAY_MS);
    const patient = await clinic.addPatient();
    expect(await slotsOn(days + 30, {}, patient)).toHaveLength(28);
    expect((await patient.book()).appointment_at).toBe(wireDay(days + 1) + 5 * 3600);
  });

  test('lists every doctor of the area, or the one who is asked for', async () => {
    const { id } = await clinic.addSpecialist(2, { weekday: 5, startMinute: 600, endMinute: 675 });
    expect(await slotsOn(2, { service_id: 2 })).toHaveLength(30);
    expect(await slotsOn(2, { service_id: 2, executor_id: id })).toMatchObject([
      { timeStart: '10:00' },
      { timeStart: '10:30' },
    ]);
    expect(await slotsOn(2, { executor_id: id })).toEqual([]);
    expect(await slotsOn(2, { medical_area_id: 2 })).toEqual([]);
  });
});

describe('a booking', () => {
  test('holds its slot for every service, spends the card and confirms the time', async () => {
    const patient = await clinic.addPatient({ limit: 3 });
    const slot = (await slotsOn(5))[20];
    const task = await patient.book({
      slot_id: slot.id,
      consultation_date: wireDay(5),
      description: ' <b>Кашель</b> 😷 ',
    });

    expect(task).toMatchObject({ task_status_id: 1, description: '<b>Кашель</b> 😷', new_messages_in_chat: 0 });
    expect(task.appointment_at).toBe(Date.parse('2027-03-15T18:00:00+03:00') / 1000);
    expect((await slotsOn(5, { service_id: 2 }))[20]).toEqual({ ...slot, enabled: false });
    expect(await usedBy(patient)).toBe(1);
    expect(await patient.chat(task.id)).toMatchObject([
      { type: 'auto', user: null, text: expect.stringMatching(/15\sмарта, 18:00\sМСК/) },
    ]);
    expect(await doctor.read(operations.deskTask, { id: task.id })).toMatchObject({
      new_messages_in_chat: 0,
      patient: { last_name: 'Тестов', phone: patient.phone },
    });
  });

  test('words the answers for the doctor', async () => {
    const task = await anna.book({ service_id: 2, child_name: 'Миша', child_birth_date: '2020-01-02', duration: 2 });
    expect(task.answers).toEqual([
      { label: 'Имя ребёнка', value: 'Миша' },
      { label: 'Дата рождения ребёнка', value: '02.01.2020' },
      { label: 'Как давно это началось?', value: 'Несколько дней назад' },
    ]);
  });

  test('names every field that is wrong', async () => {
    const answers = { description: ' ', child_birth_date: '2027-03-12', duration: '9', colour: 'red' };
    const { status, body } = await anna.call(createTask, await anna.booking({ service_id: 2, ...answers }));
    expect([status, body.errors]).toEqual([
      422,
      {
        child_name: ['Обязательно для заполнения'],
        child_birth_date: ['Дата рождения не может быть в будущем'],
        description: ['Обязательно для заполнения'],
        duration: ['Выберите вариант из списка'],
        colour: ['Неизвестное поле'],
      },
    ]);
  });

  test('needs a slot that is on offer, on the day that was named', async () => {
    const refusal = async (changes) => (await anna.call(createTask, await anna.booking(changes))).body;
    const [soonest] = await slotsOn(0);
    expect((await refusal({ slot_id: undefined })).errors).toHaveProperty('slot_id');
    expect((await refusal({ consultation_date: wireDay(9) })).errors).toHaveProperty('consultation_date');
    expect((await refusal({ slot_id: soonest.id + 1 })).code).toBe('slot_taken');
    clinic.travel(30 * 60_000);
    expect((await refusal({ slot_id: soonest.id })).code).toBe('slot_taken');
  });

  test('of a service with no time step waits unassigned in its area', async () => {
    const steps = [
      { type_step: 'describe_your_problem', data: { fields: [{ type: 'textarea', field: 'description' }] } },
    ];
    await clinic.services.db.insert(clinicServices).values({ id: 50, name: 'Вопрос врачу', areaId: 1, steps });
    await clinic.services.db.insert(tariffServices).values({ tariffId: 1, serviceId: 50 });
    const { id } = await anna.book({ service_id: 50, slot_id: undefined });
    expect(await doctor.read(operations.deskTask, { id })).toMatchObject({ executor: null, appointment_at: null });
  });

  test.each([
    ['an expired card', { expiresAt: NOON - 1 }, 1, 'card_not_usable', 'срок'],
    ['a blocked card', { status: 'blocked' }, 1, 'card_not_usable', 'не активна'],
    ['a spent card', { limit: 2, used: 2 }, 1, 'card_used_up', 'не осталось'],
    ['a service that the card does not cover', { tariffId: 3 }, 2, 'service_unavailable', 'не входит'],
    ['a phone-only service', {}, 212, 'service_unavailable', 'по телефону'],
    ['an unavailable service', {}, 300, 'service_unavailable', 'Дерматолог временно'],
  ])('is refused for %s', async (_, card, serviceId, code, words) => {
    const patient = await clinic.addPatient(card);
    const outcome = await patient.call(createTask, { ...(await patient.booking()), service_id: serviceId });
    expect(outcome).toMatchObject({ status: 409, body: { code, message: expect.stringContaining(words) } });
    expect(await taskCount(patient)).toBe(0);
  });
});

describe('bookings that race', () => {
  test('for one slot make one task, and cost the losers nothing', async () => {
    const patients = [await clinic.addPatient(), await clinic.addPatient(), await clinic.addPatient()];
    const requests = await Promise.all(patients.map((patient) => patient.booking()));
    const outcomes = await Promise.all(patients.map((patient, index) => patient.call(createTask, requests[index])));

    expect(verdicts(outcomes)).toEqual(['booked', 'slot_taken', 'slot_taken']);
    const won = outcomes.map(({ status }) => Number(status === 200));
    expect(await Promise.all(patients.map(taskCount))).toEqual(won);
    expect(await Promise.all(patients.map(usedBy))).toEqual(won);
  });

  test('for the last consultation of a shared card make one task', async () => {
    const owner = await clinic.addPatient({ limit: 1 });
    const patients = [owner, owner, await clinic.addPatient({ cardId: owner.cardId })];
    const slots = await slotsOn(7);
    const requests = await Promise.all(patients.map((patient, index) => patient.booking({ slot_id: slots[index].id })));
    const outcomes = await Promise.all(patients.map((patient, index) => patient.call(createTask, requests[index])));

    expect(verdicts(outcomes)).toEqual(['booked', 'card_used_up', 'card_used_up']);
    expect((await slotsOn(7)).filter((slot) => !slot.enabled)).toHaveLength(1);
  });

  test('under one idempotency key are one task, then and later', async () => {
    const patient = await clinic.addPatient({ limit: 1 });
    const request = await patient.booking();
    const send = () => patient.call(createTask, request, { 'idempotency-key': 'once' });
    const outcomes = [...(await Promise.all([send(), send(), send()])), await send()];

    expect(outcomes.map(({ status, body }) => [status, body.id])).toEqual(Array(4).fill([200, outcomes[0].body.id]));
    expect([await taskCount(patient), await usedBy(patient)]).toEqual([1, 1]);

    const other = await boris.call(createTask, await boris.booking(), { 'idempotency-key': 'once' });
    expect(other.body.id).toBeGreaterThan(outcomes[0].body.id);
  });
});
