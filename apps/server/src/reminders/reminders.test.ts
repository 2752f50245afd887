import { chatOperations, operations as calls } from '@medcabinet/api/contract';
import { DAILY_NOTICES } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { labReports } from '../decryption/tables.ts';
import { demoOutbox } from '../demo/tables.ts';
import { transact } from '../events/transact.ts';
import { persons } from '../profile/tables.ts';
import { studies } from '../studies/tables.ts';
import { tasks } from '../tasks/tables.ts';
import { openClinic, wireDay } from '../testing/clinic.ts';
import { addRemindedPatient, remind, travelTo } from '../testing/reminders.ts';
import { plantStudy } from '../testing/studies.ts';
import { tellOfResult } from './news.ts';

const clinic = await openClinic();
const { services, doctor, visitor } = clinic;
const { db } = services;
const MESSAGE = 'В личном кабинете вас ждёт новое сообщение.';
const RESULT = 'В личном кабинете готов результат.';
const dose = (time) => `Напоминание на ${time}: приём по расписанию. Отметьте его в дневнике.`;

async function newPatient(choices = {}) {
  const patient = await addRemindedPatient(clinic, choices);
  /** The texts that a round at this time sends to the patient's phone. */
  async function sentAt(time, instance = services) {
    await db.delete(demoOutbox);
    travelTo(clinic, time);
    await remind(instance);
    const sent = await visitor.read(calls.demoOutbox);
    return sent.filter(({ to }) => to === patient.phone).map(({ text }) => text.replaceAll('\u00a0', ' '));
  }
  async function slotOn(day) {
    const slots = await patient.read(calls.availableSlots, { service_id: 1, consultation_date: wireDay(day) });
    return slots.data.find(({ timeStart }) => timeStart === '15:00').id;
  }
  const bookOn = async (day) => (await patient.book({ slot_id: await slotOn(day) })).id;
  async function review() {
    const id = await plantStudy(services, patient.clientId, 'xray');
    await doctor.read(calls.deskReviewStudy, { id, isHealthy: true });
    return id;
  }
  return { ...patient, sentAt, slotOn, bookOn, review };
}

describe('an appointment', () => {
  test('is reminded of a day and an hour before, once each, on the patient’s clock', async () => {
    const { bookOn, sentAt } = await newPatient({ time_zone: 'Asia/Omsk' });
    await bookOn(2);
    const text = 'Напоминаем о записи: 12 марта в 18:00 (МСК+3).';
    expect(await sentAt('2027-03-11T14:59')).toEqual([]);
    expect(await sentAt('2027-03-11T15:00')).toEqual([text]);
    expect(await sentAt('2027-03-12T11:00')).toEqual([]);
    expect(await sentAt('2027-03-12T14:00')).toEqual([text]);
    expect(await sentAt('2027-03-12T14:30')).toEqual([]);
  });

  test('at night has its first reminder wait for the morning, and not its last', async () => {
    const { bookOn, sentAt } = await newPatient({ time_zone: 'Asia/Kamchatka' });
    await bookOn(2);
    expect(await sentAt('2027-03-12T00:00+12:00')).toEqual([]);
    expect(await sentAt('2027-03-12T08:00+12:00')).toHaveLength(1);
    expect(await sentAt('2027-03-12T23:00+12:00')).toHaveLength(1);
  });

  test('has one reminder after downtime, none once begun, and none just after booking', async () => {
    const { bookOn, sentAt } = await newPatient();
    for (const day of [0, 2, 3]) await bookOn(day);
    expect(await sentAt('12:00')).toEqual([]);
    expect(await sentAt('2027-03-12T14:30')).toEqual([expect.stringContaining('12 марта')]);
    expect(await sentAt('2027-03-13T15:00')).toEqual([]);
  });

  test('that is cancelled, moved or unpaid while its reminder waits is not reminded of', async () => {
    const { bookOn, sentAt, read, slotOn } = await newPatient({ quiet_from: 15, quiet_until: 16 });
    const [cancelled, moved, unpaid] = [await bookOn(2), await bookOn(4), await bookOn(6)];
    await db.update(tasks).set({ status: 'unpaid' }).where(eq(tasks.id, unpaid));
    expect(await sentAt('2027-03-11T15:00')).toEqual([]);
    await read(calls.cancelTask, { id: cancelled });
    expect(await sentAt('2027-03-11T16:00')).toEqual([]);
    expect(await sentAt('2027-03-13T15:00')).toEqual([]);
    await read(calls.setDatetime, { id: moved, consultation_date: wireDay(5), slot_id: await slotOn(5) });
    expect(await sentAt('2027-03-13T16:00')).toEqual([]);
    expect(await sentAt('2027-03-14T16:00')).toEqual([expect.stringContaining('15 марта')]);
    expect(await sentAt('2027-03-15T16:00')).toEqual([]);
  });
});

describe('doses', () => {
  test('wait to be asked for, and those of one minute are one message, even at night', async () => {
    const { addCourse, choose, sentAt } = await newPatient();
    await addCourse(['13:00', '23:00']);
    await addCourse(['23:00'], { name: 'Аспирин' });
    expect(await sentAt('13:00')).toEqual([]);
    await sentAt('13:01');
    await choose({ dose: 'sms' });
    expect(await sentAt('22:59')).toEqual([]);
    expect(await sentAt('23:00')).toEqual([dose('23:00')]);
    expect(await sentAt('23:01')).toEqual([]);
  });

  test('are not reminded of when marked, deleted, past the course or of a removed relative', async () => {
    const { id, addCourse, emit, sentAt } = await newPatient({ dose: 'sms' });
    await sentAt('12:00');
    const [child] = await db.insert(persons).values({ accountId: id, isHolder: false }).returning();
    const marked = await addCourse(['13:00', '14:00'], { duration: 1 });
    await addCourse(['14:00', '16:00'], { clientId: child.id });
    await emit('medicineDelete', { id: await addCourse(['15:00']) });
    for (const time of ['13:00', '14:00']) {
      await emit('medicineTake', { id: marked, date: '2027-03-10', time, isTaken: true });
    }
    expect([await sentAt('13:00'), await sentAt('14:00'), await sentAt('15:00')]).toEqual([[], [dose('14:00')], []]);
    await db.update(persons).set({ removedAt: services.now() }).where(eq(persons.id, child.id));
    expect([await sentAt('16:00'), await sentAt('2027-03-11T13:00')]).toEqual([[], []]);
  });

  test('missed in downtime make one message if recent, over midnight too, and none if not', async () => {
    const { addCourse, sentAt } = await newPatient({ dose: 'sms' });
    await addCourse(['13:00', '23:50', '23:55']);
    expect(await sentAt('13:30')).toEqual([]);
    expect(await sentAt('2027-03-11T00:10')).toEqual([dose('23:50')]);
    expect(await sentAt('2027-03-11T00:11')).toEqual([]);
  });

  test('follow the clock when it skips an hour and when it repeats one', async () => {
    const { addCourse, sentAt } = await newPatient({ dose: 'sms', time_zone: 'Europe/Berlin' });
    await addCourse(['02:30', '08:00'], { beginDate: '2027-03-28', duration: 1 });
    expect(await sentAt('2027-03-28T03:30+02:00')).toEqual([dose('02:30')]);
    expect(await sentAt('2027-03-28T08:00+02:00')).toEqual([dose('08:00')]);
    await addCourse(['02:30'], { beginDate: '2027-10-31' });
    expect(await sentAt('2027-10-31T02:30+02:00')).toEqual([dose('02:30')]);
    expect(await sentAt('2027-10-31T02:30+01:00')).toEqual([]);
  });

  test('come once to a patient who travels west', async () => {
    const { addCourse, choose, sentAt } = await newPatient({ dose: 'sms' });
    await addCourse(['13:00', '15:00']);
    expect(await sentAt('13:00')).toHaveLength(1);
    await choose({ time_zone: 'Europe/Kaliningrad' });
    expect([await sentAt('14:00'), await sentAt('15:00'), await sentAt('16:00')]).toEqual([[], [], [dose('15:00')]]);
  });
});

describe('a reply', () => {
  test('is told of once for a burst, only while unread, and again after it is read', async () => {
    const { bookOn, sentAt, read, say } = await newPatient();
    const chatId = await bookOn(9);
    await say(chatId, 'Жду ответа');
    expect(await sentAt('12:10')).toEqual([]);
    await doctor.say(chatId, 'Здравствуйте');
    await read(chatOperations.readChat, { chatId });
    await sentAt('12:14');
    for (const text of ['Как самочувствие?', 'Есть температура?']) await doctor.say(chatId, text);
    expect([await sentAt('12:18'), await sentAt('12:19')]).toEqual([[], [MESSAGE]]);
    await doctor.say(chatId, 'Вы здесь?');
    expect(await sentAt('12:30')).toEqual([]);
    await read(chatOperations.readChat, { chatId });
    await doctor.say(chatId, 'Хорошо');
    expect(await sentAt('12:35')).toEqual([MESSAGE]);
  });

  test.each([
    ['sms', RESULT],
    ['off', MESSAGE],
  ])('that ends in a conclusion is one notice, with results set to %s', async (result, text) => {
    const { bookOn, sentAt } = await newPatient({ result });
    const id = await bookOn(9);
    await doctor.say(id, 'Всё ясно');
    await doctor.read(calls.deskCloseTask, { id, conclusion: 'ОРВИ' });
    expect(await sentAt('12:05')).toEqual([text]);
  });
});

describe('a result', () => {
  test('waits out the night, and takes the others with it', async () => {
    const { review, sentAt } = await newPatient();
    await sentAt('23:00');
    await review();
    await review();
    expect([await sentAt('23:05'), await sentAt('2027-03-11T08:00')]).toEqual([[], [RESULT]]);
  });

  test.each([
    ['the patient', []],
    ['nobody', [RESULT]],
    ['an observer', [RESULT]],
  ])('of a laboratory that %s has opened', async (opener, expected) => {
    const patient = await newPatient();
    const { clientId } = patient;
    const [{ id }] = await db
      .insert(labReports)
      .values({ personId: clientId, createdAt: services.now(), source: 'file', status: 'done' })
      .returning();
    await transact(services, (transaction) => tellOfResult(transaction, clientId, { about: 'labReport', id }));
    if (opener === 'the patient') await patient.read(calls.decryption, { clientId, id });
    if (opener === 'an observer') {
      const observer = await newPatient();
      const { invitation } = await patient.read(calls.inviteObserver, {
        clientId,
        phone: observer.phone,
        modules: ['ANALYZES'],
      });
      await observer.read(calls.acceptInvitation, { code: invitation.code });
      await observer.read(calls.decryption, { clientId, id });
    }
    expect(await patient.sentAt('12:05')).toEqual(expected);
  });

  test('is not told of once deleted, turned off or two days old', async () => {
    const { review, sentAt, choose } = await newPatient();
    await db.delete(studies).where(eq(studies.id, await review()));
    expect(await sentAt('12:05')).toEqual([]);
    await review();
    await choose({ result: 'off' });
    expect(await sentAt('12:10')).toEqual([]);
    await choose({ result: 'sms' });
    await review();
    expect(await sentAt('2027-03-12T12:10')).toEqual([]);
  });
});

test('doses stop at their share of the day, and what is past the cap waits for the next', async () => {
  const { addCourse, clientId, sentAt } = await newPatient({ dose: 'sms' });
  const minutes = (hour, length) => Array.from({ length }, (_, index) => `${hour}:${10 + 2 * index}`);
  const doses = minutes(13, DAILY_NOTICES.doses + 1);
  await addCourse(doses.slice(0, 10));
  await addCourse(doses.slice(10));
  const id = await plantStudy(services, clientId, 'xray');
  const sent = [];
  for (const time of doses) sent.push(...(await sentAt(time)));
  expect(sent).toHaveLength(DAILY_NOTICES.doses);
  for (const [revision, time] of minutes(14, DAILY_NOTICES.all - DAILY_NOTICES.doses + 1).entries()) {
    await transact(services, (transaction) => tellOfResult(transaction, clientId, { about: 'study', id }, revision));
    sent.push(...(await sentAt(time)));
  }
  expect(sent).toHaveLength(DAILY_NOTICES.all);
  expect([await sentAt('2027-03-11T00:00'), await sentAt('2027-03-11T08:00')]).toEqual([[], [RESULT]]);
});

test('a plain back end, which has no page to turn them off, queues no reminder', async () => {
  const { bookOn, sentAt } = await newPatient();
  await bookOn(2);
  const plain = { ...services, settings: { ...services.settings, hasExtensions: false } };
  expect(await sentAt('2027-03-12T14:00', plain)).toEqual([]);
  expect(await sentAt('2027-03-12T14:00')).toHaveLength(1);
});

describe('the settings', () => {
  test('start from defaults in the first real zone seen, and change one at a time', async () => {
    const { read } = await clinic.addPatient();
    for (const device_zone of ['Марс', 'Asia/Omsk', 'Asia/Tokyo']) await read(calls.reminderSettings, { device_zone });
    await read(calls.changeReminderSettings, { reply: 'off' });
    expect(await read(calls.changeReminderSettings, { quiet_from: 21 })).toEqual({
      appointment: 'sms',
      dose: 'off',
      result: 'sms',
      reply: 'off',
      time_zone: 'Asia/Omsk',
      has_quiet_hours: true,
      quiet_from: 21,
      quiet_until: 8,
    });
  });

  test.each([
    [{ dose: 'mail' }, 'подтвердите почту'],
    [{ time_zone: 'Марс' }, 'Неизвестный часовой пояс'],
    [{ quiet_from: 8 }, 'не должны совпадать'],
  ])('refuse %o', async (changes, cause) => {
    const { id, read, call } = await clinic.addPatient();
    await db.update(persons).set({ unconfirmedEmail: 'typo@example.org' }).where(eq(persons.accountId, id));
    const before = await read(calls.reminderSettings);
    const { status, body } = await call(calls.changeReminderSettings, changes);
    expect([status, JSON.stringify(body)]).toEqual([422, expect.stringContaining(cause)]);
    expect(await read(calls.reminderSettings)).toEqual(before);
  });
});
