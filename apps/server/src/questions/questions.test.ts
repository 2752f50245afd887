import { operations } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { attemptLimits, countAttempt } from '../auth/attempt-limits.ts';
import { clinicServices } from '../booking/tables.ts';
import { cardClients } from '../cards/tables.ts';
import { DAY_MS, NOON, openClinic, wireDay } from '../testing/clinic.ts';

const clinic = await openClinic();
const { anna, doctor, admin } = clinic;
const { db } = clinic.services;
const { askQuestion, createAppeal, deskTask } = operations;

const cardOf = async (user) => (await user.read(operations.cards)).data[0];
const taskCount = async (user) => (await user.read(operations.tasks)).total;
const timesOn = async (day) =>
  (await anna.read(operations.questionTimes, { date: wireDay(day) })).data.map(({ name }) => name);
const at = (day, hours, minutes = 0) => ({ datetime: { date: wireDay(day), hours, minutes } });
const question = async (user, changes = {}) => ({
  card_client_id: (await cardOf(user)).card_client_id,
  description: ' Что входит в карту? ',
  answer_type: 'app',
  ...at(1, 18),
  ...changes,
});
const appeal = (changes = {}) => ({ service_id: 23, description: 'Не открывается', answer_type: 'app', ...changes });
const upload = async (user) =>
  (await user.read(operations.uploadFile, { file: new File(['%PDF-1.4\n%%EOF'], 'чек.pdf') })).id;

describe('a question', () => {
  test('is offered the hours ahead, from the Moscow today to thirty days after it', async () => {
    expect((await timesOn(0))[0]).toBe('13:00');
    expect([await timesOn(-1), (await timesOn(30)).length, await timesOn(31)]).toEqual([[], 24, []]);
  });

  test('tells the desk whom to call and when, and repeats it to the patient', async () => {
    const { id } = await anna.read(askQuestion, await question(anna, { answer_type: 'phone' }));
    expect(await admin.read(deskTask, { id })).toMatchObject({
      task_type: 'question',
      description: 'Что входит в карту?',
      call_phone: '79000000001',
      call_at: Date.parse('2027-03-11T18:00:00+03:00') / 1000,
    });
    expect((await anna.chat(id))[0].text).toMatch(/\+7.900.000-0001.*11.марта, 18:00.МСК/);
  });

  test.each([{ limit: 1 }, { limit: 1, used: 1 }, { expiresAt: NOON - DAY_MS }])(
    'is taken on the card %j and spends nothing',
    async (card) => {
      const patient = await clinic.addPatient(card);
      await patient.read(askQuestion, await question(patient));
      expect((await cardOf(patient)).used).toBe(card.used ?? 0);
    },
  );

  test.each([
    ['datetime', at(0, 12)],
    ['datetime', at(31, 10)],
    ['datetime', at(1, 10, 7)],
    ['description', { description: ' да ' }],
  ])('is refused for its %s in %j', async (field, changes) => {
    const { status, body } = await anna.call(askQuestion, await question(anna, changes));
    expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
  });

  test('is made once under one key, even when its time has passed before a repeat', async () => {
    const patient = await clinic.addPatient();
    const input = await question(patient, { ...at(0, 13), files: [await upload(patient)] });
    const send = async () => (await patient.call(askQuestion, input, { 'idempotency-key': 'once' })).body.id;
    const [first, second] = await Promise.all([send(), send()]);
    clinic.travel(2 * 3_600_000);
    expect([second, await send(), await taskCount(patient)]).toEqual([first, first, 1]);
  });
});

describe('an appeal', () => {
  test('needs neither a card nor a support service in the catalogue', async () => {
    const patient = await clinic.addPatient();
    await db.delete(cardClients).where(eq(cardClients.accountId, patient.id));
    expect(await db.$count(clinicServices, eq(clinicServices.id, 23))).toBe(0);
    const details = { tech_os: ' Android 12 ', tech_smartphone: ' ', files: [await upload(patient)] };
    const { id } = await patient.read(createAppeal, appeal(details));
    expect(await admin.read(deskTask, { id })).toMatchObject({
      task_type: 'support',
      service_name: 'Работа личного кабинета',
      call_phone: null,
      answers: [{ label: 'Операционная система', value: 'Android 12' }],
      files: [{ name: 'чек.pdf' }],
    });
  });

  test("is not made with an unknown service or with someone else's file", async () => {
    const patient = await clinic.addPatient();
    for (const changes of [{ service_id: 999 }, { files: [await upload(anna)] }]) {
      const { status, body } = await patient.call(createAppeal, appeal(changes));
      expect([status, Object.keys(body.errors)]).toEqual([422, Object.keys(changes)]);
    }
    expect(await taskCount(patient)).toBe(0);
  });

  test('is refused past the hourly limit', async () => {
    const patient = await clinic.addPatient();
    for (let count = 0; count < attemptLimits.inquiriesByAccount.max; count += 1) {
      await countAttempt(clinic.services, 'inquiriesByAccount', String(patient.id));
    }
    expect((await patient.call(createAppeal, appeal())).status).toBe(429);
  });
});

describe('staff', () => {
  const seenBy = async (users, { id }) =>
    (await Promise.all(users.map((user) => user.call(deskTask, { id })))).map(({ status }) => status === 200);

  test('who are doctors see neither a question nor an appeal about their own service', async () => {
    const aboutTherapist = await anna.read(createAppeal, appeal({ service_id: 1 }));
    expect(aboutTherapist.service_name).toBe('Терапевт');
    expect(await seenBy([admin, doctor], aboutTherapist)).toEqual([true, false]);
    expect(await seenBy([admin, doctor], await anna.read(askQuestion, await question(anna)))).toEqual([true, false]);
  });

  test("in the support service's area see both", async () => {
    await db.insert(clinicServices).values({ id: 23, name: 'Поддержка', areaId: 2 });
    onTestFinished(() => db.update(clinicServices).set({ areaId: null }).where(eq(clinicServices.id, 23)));
    const users = [await clinic.addSpecialist(2), await clinic.addSpecialist(1)];
    expect(await seenBy(users, await anna.read(createAppeal, appeal()))).toEqual([true, false]);
    expect(await seenBy(users, await anna.read(askQuestion, await question(anna)))).toEqual([true, false]);
  });
});
