import { operations } from '@medcabinet/api/contract';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { ecgRecordings } from '../ecg/tables.ts';
import { medicineCourses, medicineTakes } from '../medicines/tables.ts';
import { grants } from '../observers/tables.ts';
import { DAY_MS, NOON, openClinic } from '../testing/clinic.ts';
import { readings, trackerTargets } from '../trackers/tables.ts';
import { womensCalendars } from '../womens-calendar/tables.ts';
import { patientDays } from './patient-days.ts';
import { readSummary } from './read-summary.ts';

const clinic = await openClinic();
const { db, settings } = clinic.services;

const seconds = (moment) => Date.parse(moment) / 1000;
const MOSCOW = { date: seconds('2027-03-10T00:00+03:00'), timeZone: 'Europe/Moscow' };

async function diary() {
  const user = await clinic.addPatient();
  const personId = (await user.read(operations.profile)).id;
  const add = (metric, fields, at = NOON, whose = personId) =>
    db.insert(readings).values({ personId: whose, metric, fields, takenAt: new Date(at).getTime() });
  return {
    user,
    personId,
    add,
    summary: (query = {}, reader = user) =>
      reader.read(operations.summary, { clientId: personId, ...MOSCOW, ...query }),
    async addCalm(whose = personId) {
      await add('pulse', { value: 70 }, NOON, whose);
      await add('oxygen', { value: 98 }, NOON, whose);
      await add('temperature', { value: 36.6 }, NOON, whose);
    },
    async observer(modules) {
      const observer = await clinic.addPatient();
      const { id: observerId, phone } = observer;
      await db.insert(grants).values({ personId, modules, phone, observerId, invitedAt: NOON, acceptedAt: NOON });
      return observer;
    },
  };
}

const addChild = async (user) => {
  const child = { first_name: 'Миша', last_name: 'Тестов', sex: 1, relation_tag: 'child', date_of_birth: '2020-02-29' };
  return (await user.read(operations.addAdditionalClient, child)).id;
};

test('an empty diary has no values and no index', async () => {
  expect(await (await diary()).summary()).toEqual({
    healthIndex: { value: 0, isAvailable: false },
    medicine: { value: 0, taken: 0 },
    modules: [],
  });
});

test('gives each latest reading by its time, with a trend, and leaves an old one out of the index', async () => {
  const { add, addCalm, summary, personId } = await diary();
  await addCalm();
  await add('pulse', { value: 90 }, NOON - DAY_MS);
  await add('pulse', { value: 150 }, NOON + DAY_MS);
  await add('accurate-pressure', { high: 135, low: 85 });
  await add('pressure', { high: 150, low: 95 }, NOON - 8 * DAY_MS);
  await add('weight', { value: 72, height: 168 }, NOON - 400 * DAY_MS);
  await add('weight', { value: 71.4 });
  await db.insert(trackerTargets).values({ personId, metric: 'weight', value: 68 });

  const reply = await summary();
  const datetime = NOON / 1000;
  expect(reply.pulse).toEqual({ value: 70, datetime, trend: [90, 70] });
  expect(reply.weight).toEqual({ value: 71.4, stature: 168, datetime, trend: [72, 71.4], target: 68 });
  expect(reply.pressure).toMatchObject({ value: 150, high: 150, low: 95 });
  expect(reply.healthIndex).toEqual({
    value: 82,
    isAvailable: true,
    accuratePressure: { datetime, points: 70 },
    ...Object.fromEntries(['pulse', 'oxygen', 'temperature'].map((name) => [name, { datetime, points: 100 }])),
  });
});

test('adds up the day of the patient, with or without the name of her zone', async () => {
  const { add, summary } = await diary();
  await add('water-balance', { value: 300 }, '2027-03-09T23:30+10:00');
  await add('water-balance', { value: 250 }, '2027-03-10T00:00+10:00');
  await add('water-balance', { value: 500 }, '2027-03-10T09:00+10:00');
  for (const timeZone of ['Asia/Vladivostok', undefined]) {
    const { waterBalance } = await summary({ date: seconds('2027-03-10T00:00+10:00'), timeZone });
    expect(waterBalance).toMatchObject({ volume: 750, trend: [null, null, null, null, null, 300, 750] });
  }
  expect((await summary()).waterBalance.volume).toBe(500);
});

test('a day of 25 hours keeps its last hour', async () => {
  const { add, summary } = await diary();
  await add('caffeine', { value: 60 }, '2026-10-25T00:30+02:00');
  await add('caffeine', { value: 90 }, '2026-10-25T23:30+01:00');
  const { caffeine } = await summary({ date: seconds('2026-10-25T00:00+02:00'), timeZone: 'Europe/Berlin' });
  expect(caffeine.caffeine).toBe(150);
});

test('an earlier total is never given as that of today, and an unfilled field is not zero', async () => {
  const { add, summary } = await diary();
  await add('sleep', { value: 440 }, NOON - 20 * DAY_MS);
  await add('activity', { minutes: 45 });
  const { sleep, activity } = await summary();
  expect([sleep.allTime, sleep.earlierDay, sleep.trend.at(-1)]).toEqual([undefined, { allTime: 440 }, 440]);
  expect([activity.steps, activity.minutes]).toEqual([undefined, 45]);
});

test('counts the doses of the day and the pulse of the last ECG', async () => {
  const { summary, personId } = await diary();
  const course = { name: 'Учебное', beginDate: '2027-03-09', durationDays: 5, portionSize: 1, portionType: 'tablet' };
  const [{ id: courseId }] = await db
    .insert(medicineCourses)
    .values({ ...course, personId, times: ['08:00', '14:00', '20:00'], colorIndex: 0 })
    .returning();
  await db.insert(medicineTakes).values([
    { courseId, date: '2027-03-09', time: '14:00' },
    { courseId, date: '2027-03-10', time: '08:00' },
  ]);
  const trace = { source: 'device', fingerprint: 'one', sampleCount: 0, samples: new Uint8Array() };
  await db.insert(ecgRecordings).values({ ...trace, personId, recordedAt: NOON, pulse: { medium: 110 } });

  const { medicine, ecg, healthIndex } = await summary();
  expect(medicine).toEqual({ value: 3, taken: 1, nextTime: '14:00' });
  expect([ecg, healthIndex.ecg.points]).toEqual([{ datetime: NOON / 1000, pulse: 110 }, 70]);
});

test('a child has its own values and modules, and no index', async () => {
  const { user, addCalm, summary } = await diary();
  const clientId = await addChild(user);
  await addCalm(clientId);
  const choose = (...modules) => user.read(operations.chooseSummaryModules, { clientId, modules });
  await choose({ code: 'CAFFEINE', isActive: false }, { code: 'ECG', isActive: false });
  await choose({ code: 'ECG', isActive: true }, ...Array(2).fill({ code: 'SLEEP', isActive: false }));

  const ofChild = await summary({ clientId });
  expect(ofChild.modules.map(({ code }) => code)).toEqual(['CAFFEINE', 'SLEEP']);
  expect([ofChild.pulse.value, ofChild.healthIndex]).toEqual([70, { value: 0, isAvailable: false }]);
  const { pulse, modules } = await summary();
  expect([pulse, modules]).toEqual([undefined, []]);
});

test('an observer gets only the granted modules, and cannot choose them', async () => {
  const { addCalm, summary, observer, personId } = await diary();
  await addCalm();
  const ofPulse = await observer(['PULSE']);
  expect(Object.keys(await summary({}, ofPulse)).sort()).toEqual(['modules', 'pulse']);
  expect(await summary({}, await observer(['INDEX']))).toEqual({
    healthIndex: { value: 100, isAvailable: true },
    modules: [],
  });
  const choice = { clientId: personId, modules: [{ code: 'PULSE', isActive: false }] };
  expect((await ofPulse.call(operations.chooseSummaryModules, choice)).status).toBe(404);
});

test('the index gives away no pregnancy to an observer without the calendar', async () => {
  const { add, addCalm, summary, observer, personId } = await diary();
  await addCalm();
  await add('accurate-pressure', { high: 162, low: 100 });
  await db.insert(womensCalendars).values({ personId, isPregnant: true });
  expect((await summary()).healthIndex.value).toBe(38);
  expect((await summary({}, await observer(['INDEX', 'ACCURATE_PRESSURE']))).healthIndex.value).toBe(63);
});

test('a plain back end gives no trends, targets or points', async ({ onTestFinished }) => {
  const { addCalm, summary, user } = await diary();
  await addCalm();
  settings.hasExtensions = false;
  onTestFinished(() => void (settings.hasExtensions = true));
  const { pulse, healthIndex, medicine } = await summary({ timeZone: undefined, token: user.token });
  const datetime = NOON / 1000;
  expect([pulse, healthIndex.pulse, medicine]).toEqual([{ value: 70, datetime }, { datetime }, { value: 0 }]);
});

test('an unknown time zone is refused by name', async () => {
  const { user, personId } = await diary();
  const { status, body } = await user.call(operations.summary, { clientId: personId, timeZone: 'Mars/Olympus' });
  expect([status, body.message]).toEqual([422, expect.stringContaining('часовой пояс')]);
});

test('a long diary is read only at its end', async () => {
  const { personId } = await diary();
  await db.execute(sql`
    insert into readings (person_id, metric, taken_at, fields)
    select ${personId}, 'water-balance', to_timestamp(${NOON / 1000}) - hour * interval '1 hour', '{"value": 10}'
    from generate_series(0, 9999) as hour`);
  await db.execute(sql`analyze readings`);
  await db.transaction(async (inside) => {
    async function rowsRead() {
      const [{ count }] = await inside
        .select({ count: sql`(seq_tup_read + idx_tup_fetch)::int` })
        .from(sql`pg_stat_xact_user_tables`)
        .where(sql`relname = 'readings'`);
      return count;
    }
    const before = await rowsRead();
    const days = patientDays(undefined, undefined, NOON);
    const rights = { isOwn: true, modules: ['WATER_BALANCE'] };
    const { latest } = await readSummary({ ...clinic.services, db: inside }, personId, rights, days);
    expect(latest.WATER_BALANCE.values).toEqual({ value: 130 });
    const read = (await rowsRead()) - before;
    expect(read).toBeGreaterThan(150);
    expect(read).toBeLessThan(200);
  });
});
