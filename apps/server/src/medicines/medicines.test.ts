import { createClient, createSession, medicinesOf, resolveConfig } from '@medcabinet/api';
import { healthEvents, operations } from '@medcabinet/api/contract';
import { countDoses, courseDates, courseStage, dosesOn } from '@medcabinet/domain';
import { describe, expect, onTestFinished, test } from 'vitest';
import { callHealth } from '../testing/clients.ts';
import { openClinic } from '../testing/clinic.ts';
import { dosesOfDay } from '../testing/day-doses.ts';
import { medicineCourses } from './tables.ts';

const clinic = await openClinic();
const { db, settings } = clinic.services;
const { medicineList, medicineStore, medicineTake, medicineUpdate, medicineDelete } = healthEvents;
const [YESTERDAY, TODAY, TOMORROW] = ['2027-03-09', '2027-03-10', '2027-03-11'];

const details = {
  name: 'Лизиноприл',
  beginDate: '2027-03-08',
  durationDays: 7,
  portionSize: 0.5,
  portionType: 'tablet' as const,
  times: ['08:00', '23:30'],
};
const { durationDays, times, ...alike } = details;
const onWire = { ...alike, duration: durationDays, takings: times.map((time) => ({ time })) };

let requests = 0;

/** A new patient with one course, reached both through the cabinet's client and by bare events. */
async function patientWithCourse({ hasExtensions = true } = {}) {
  const user = await clinic.addPatient();
  const clientId = (await user.read(operations.profile)).id;
  const session = createSession({ name: 'test' });
  session.start(user.token ?? '');
  onTestFinished(() => session.end());
  const emit = (event, input = {}) =>
    callHealth(clinic.origin, event, { clientId, uniqueId: String(requests++), ...input }, user.token);
  const { id } = (await emit(medicineStore, onWire)).body;
  Object.assign(settings, { hasExtensions });
  onTestFinished(() => void Object.assign(settings, { hasExtensions: true }));
  const medicines = medicinesOf(createClient({ session, config: resolveConfig({}, clinic.origin) }), clientId);
  const course = async () => (await medicines.list())[0];
  const take = (date, time, isTaken = true) => medicines.mark(id, { date, time }, isTaken, TODAY);
  return { clientId, id, emit, medicines, course, take };
}

const dayOf = (course, date) => dosesOn(course, date).map(({ time, isTaken }) => `${time}${isTaken ? ' taken' : ''}`);

test("a course is listed under the specification's names", async () => {
  const { id, emit, take } = await patientWithCourse();
  await take(YESTERDAY, '23:30');
  const actualTakings = [{ date: YESTERDAY, takings: [{ time: '23:30' }] }];
  expect((await emit(medicineList)).body).toEqual([{ ...onWire, id, actualTakings, color: 0, earlier: [] }]);
});

test("the 23:30 dose marked at 00:20 is taken, and the next day's is still due", async () => {
  const { clientId, course, take } = await patientWithCourse();
  clinic.travel(-700 * 60_000);
  await take(YESTERDAY, '23:30');
  expect(dayOf(await course(), YESTERDAY)).toEqual(['08:00', '23:30 taken']);
  expect(await dosesOfDay(db, clientId, TODAY)).toEqual({ planned: 2, taken: 0 });
  expect(await dosesOfDay(db, clientId, YESTERDAY)).toEqual({ planned: 2, taken: 1 });
});

test('a dose marked from two tabs is taken once, and one undo clears it alone', async () => {
  const { course, take } = await patientWithCourse();
  await Promise.all([take(TODAY, '08:00'), take(TODAY, '08:00'), take(YESTERDAY, '08:00')]);
  await take(TODAY, '08:00', false);
  expect((await course()).taken).toEqual([{ date: YESTERDAY, time: '08:00' }]);
});

test('only a scheduled dose of a day that has come can be marked', async () => {
  const { id, emit, course } = await patientWithCourse();
  const refused = [
    [{ date: TOMORROW, today: TODAY }, 422],
    [{ date: TOMORROW }, 422],
    [{ date: '2027-03-13', today: '2027-03-13' }, 422],
    [{ date: '2027-03-07' }, 409],
    [{ date: TODAY, time: '09:00' }, 409],
  ] as const;
  for (const [dose, status] of refused) {
    expect((await emit(medicineTake, { id, time: '08:00', isTaken: true, ...dose })).status).toBe(status);
  }
  expect((await course()).taken).toEqual([]);
});

test('a day that has come in Vladivostok can be marked while it is still evening in Moscow', async () => {
  const { id, medicines, course } = await patientWithCourse();
  clinic.travel(11 * 3_600_000);
  await medicines.mark(id, { date: TOMORROW, time: '08:00' }, true, TOMORROW);
  expect((await course()).taken).toHaveLength(1);
});

test('each limit is refused under its field, with the reason', async () => {
  const { emit, medicines } = await patientWithCourse();
  const hourly = Array.from({ length: 13 }, (_, hour) => ({ time: `${10 + hour}:00` }));
  const spoilt = {
    name: ['  ', 'я'.repeat(101)],
    duration: [0, 3651],
    portionSize: [0, 0.0005, 100_001],
    beginDate: ['2027-02-30', '1999-01-01', '2030-01-01'],
    takings: [[], hourly, [{ time: '08:00' }, { time: '08:00' }]],
  };
  for (const [field, values] of Object.entries(spoilt)) {
    for (const value of values) {
      const { body } = await emit(medicineStore, { ...onWire, [field]: value });
      expect(body.errors).toEqual({ [field]: [expect.stringMatching(/[а-я]/)] });
    }
  }
  expect(await medicines.list()).toHaveLength(1);
});

test('a diary holds 200 courses', async () => {
  const { clientId, emit } = await patientWithCourse();
  await db.insert(medicineCourses).values(Array(199).fill({ ...details, personId: clientId, colorIndex: 1 }));
  expect(await emit(medicineStore, onWire)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('200 курсов') },
  });
});

test('a repeated store adds one course, and deleting a course recolours no other', async () => {
  const { id, medicines, take } = await patientWithCourse();
  await take(TODAY, '08:00');
  for (const name of ['Магний', 'Магний']) await medicines.add({ ...details, name }, 'same key');
  await medicines.remove(id);
  await medicines.add({ ...details, name: 'Цинк' }, 'other key');
  expect((await medicines.list()).map(({ name, colorIndex }) => [name, colorIndex])).toEqual([
    ['Магний', 1],
    ['Цинк', 2],
  ]);
});

test("another person's course cannot be marked, changed or deleted by its id", async () => {
  const [owner, stranger] = [await patientWithCourse(), await patientWithCourse()];
  await owner.take(TODAY, '08:00');
  const [before, { id }] = [await owner.course(), owner];
  expect((await stranger.emit(medicineTake, { id, date: TODAY, time: '08:00', isTaken: false })).status).toBe(404);
  expect((await stranger.emit(medicineUpdate, { id, ...onWire, name: 'Чужое' })).status).toBe(404);
  await stranger.emit(medicineDelete, { id });
  expect(await owner.course()).toEqual(before);
});

test('new times leave past days and their marks as they were', async () => {
  const { medicines, course, take } = await patientWithCourse();
  await take(YESTERDAY, '08:00');
  await medicines.change(await course(), { ...details, times: ['07:00', '14:00', '21:00'] }, TODAY, 'key');
  const changed = await course();
  expect(dayOf(changed, YESTERDAY)).toEqual(['08:00 taken', '23:30']);
  expect(dayOf(changed, TODAY)).toEqual(['07:00', '14:00', '21:00']);
  await take(YESTERDAY, '23:30');
  expect((await course()).taken).toHaveLength(2);
});

test.each([TODAY, undefined])('dates that would drop a mark are refused, when today is %s', async (today) => {
  const { id, emit, take } = await patientWithCourse();
  await take(YESTERDAY, '08:00');
  const errorsOf = async (change) => (await emit(medicineUpdate, { id, ...onWire, today, ...change })).body.errors;
  expect(await errorsOf({ beginDate: TODAY })).toEqual({ beginDate: [expect.stringContaining('09.03.2027')] });
  expect(await errorsOf({ duration: 1 })).toEqual({ duration: [expect.stringContaining('09.03.2027')] });
});

test('a course finished at noon keeps its marks and does not ask for the evening dose', async () => {
  const { clientId, medicines, course, take } = await patientWithCourse();
  await take(TODAY, '08:00');
  await medicines.finish(await course(), { date: TODAY, time: '12:00' });
  const finished = await course();
  expect(courseStage(finished, TODAY)).toBe('finished');
  expect(countDoses(finished, courseDates(details))).toEqual({ planned: 5, taken: 1 });
  expect(await dosesOfDay(db, clientId, TODAY)).toEqual({ planned: 1, taken: 1 });
});

test('the demo mother and her child each have courses of their own', async () => {
  const mother = await clinic.anna.read(operations.profile);
  const [child] = (await clinic.anna.read(operations.additionalClients)).data;
  expect(await dosesOfDay(db, mother.id, TODAY)).toEqual({ planned: 4, taken: 2 });
  expect(await dosesOfDay(db, child.id, TODAY)).toEqual({ planned: 3, taken: 2 });
});

describe('on a plain back end', () => {
  const plainPatient = () => patientWithCourse({ hasExtensions: false });

  test('new times start a new course, and the old one keeps its marks', async () => {
    const { medicines, course, take } = await plainPatient();
    await take(TODAY, '08:00');
    await medicines.change(await course(), { ...details, times: ['09:00'] }, TODAY, 'key');
    expect(await medicines.list()).toMatchObject([
      { ...details, durationDays: 3, taken: [{ date: TODAY, time: '08:00' }] },
      { beginDate: TOMORROW, durationDays: 4, times: ['09:00'], taken: [] },
    ]);
  });

  test('an undo, an early finish and a deletion are each confirmed by reading', async () => {
    const { id, medicines, course, take } = await plainPatient();
    await take(TODAY, '08:00');
    await take(TODAY, '08:00', false);
    await medicines.finish(await course(), { date: TODAY, time: '12:00' });
    expect(await course()).toMatchObject({ durationDays: 2, taken: [], colorIndex: id });
    await medicines.remove(id);
    expect(await medicines.list()).toEqual([]);
  });
});
