import { operations } from '@medcabinet/api/contract';
import { expect, test } from 'vitest';
import { DAY_MS, openClinic, wireDay } from '../testing/clinic.ts';

const clinic = await openClinic();
const { admin, doctor } = clinic;
const { availableSlots, cancelTask, createTask, deskSaveSchedule, deskSchedule, setDatetime } = operations;

const THURSDAY = 4;
const TOMORROW = { start: '2027-03-11', end: '2027-03-11' };
const hours = (from, to) => ({ weekday: THURSDAY, startMinute: from * 60, endMinute: to * 60 });

async function working(...shifts) {
  const specialist = await clinic.addSpecialist(1);
  const patient = await clinic.addPatient();
  const save = (schedule, by = specialist) =>
    by.call(deskSaveSchedule, { staff_id: specialist.id, shifts, absences: [], ...schedule });
  await save({});
  const slots = async (day = 1) =>
    (await patient.read(availableSlots, { service_id: 1, executor_id: specialist.id, consultation_date: wireDay(day) }))
      .data;
  const times = async (day) => (await slots(day)).map((slot) => slot.timeStart);
  const request = await patient.booking({ slot_id: (await slots())[0].id });
  return { specialist, patient, save, slots, times, request };
}

test('slots come from every interval of the day, and none from a day off', async () => {
  const { specialist, save, times } = await working(hours(14, 15), hours(9, 10));
  expect(await times(1)).toEqual(['09:00', '09:30', '14:00', '14:30']);
  expect(await times(2)).toEqual([]);

  await save({ absences: [TOMORROW] }, admin);
  expect([await times(1), (await times(8)).length]).toEqual([[], 4]);
  const read = () => specialist.read(deskSchedule, { staff_id: specialist.id });
  expect(await read()).toEqual({ shifts: [hours(9, 10), hours(14, 15)], absences: [TOMORROW] });
  clinic.travel(2 * DAY_MS);
  expect((await read()).absences).toEqual([]);
});

test('a colleague cannot change it, and bad hours are refused by field', async () => {
  const { save, times } = await working(hours(9, 10));
  expect((await save({ shifts: [] }, doctor)).status).toBe(404);
  const { status, body } = await save({ shifts: [hours(9, 12), hours(9, 11)] });
  expect([status, body.errors]).toEqual([422, { 'shifts.1.start': ['Пересекается с 09:00–12:00'] }]);
  expect(await times()).toEqual(['09:00', '09:30']);
});

test.each([
  ['a later start', { shifts: [hours(9.5, 12)] }],
  ['an empty week', { shifts: [] }],
  ['a day off', { absences: [TOMORROW] }],
])('%s is refused by the name of the booking it would orphan, until that is cancelled', async (_, edit) => {
  const { patient, save, times, request } = await working(hours(9, 10));
  const { id } = await patient.read(createTask, request);

  const { status, body } = await save(edit);
  expect(status).toBe(409);
  expect(body.errors[`tasks.${id}`][0]).toMatch(/11.марта, 09:00.МСК · Пётр Тестов/);
  expect(await times()).toEqual(['09:00', '09:30']);
  expect((await save({ shifts: [hours(9, 9.5)] })).status).toBe(200);

  await patient.read(cancelTask, { id });
  expect((await save(edit)).status).toBe(200);
});

test('an appointment that has passed holds nothing back', async () => {
  const { patient, save, request } = await working(hours(9, 10));
  await patient.read(createTask, request);
  clinic.travel(DAY_MS);
  expect((await save({ shifts: [] })).status).toBe(200);
});

const outcomes = (replies) => replies.map(({ status }) => status).toSorted((a, b) => a - b);

test.for([1, 2, 3, 4, 5])('of a booking and an edit that race, exactly one goes through (%i)', async () => {
  const { patient, save, request } = await working(hours(9, 10));
  expect(outcomes(await Promise.all([patient.call(createTask, request), save({ shifts: [] })]))).toEqual([200, 409]);
});

test('of a move and an edit that race, exactly one goes through', async () => {
  const { patient, save, slots, request } = await working(hours(9, 10));
  const { id } = await patient.read(createTask, request);
  const move = { id, slot_id: (await slots())[1].id, consultation_date: wireDay(1) };
  const replies = await Promise.all([patient.call(setDatetime, move), save({ shifts: [hours(9, 9.5)] })]);
  expect(outcomes(replies)).toEqual([200, 409]);
});
