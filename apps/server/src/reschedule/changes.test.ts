import { chatOperations, operations } from '@medcabinet/api/contract';
import { changeRefusals } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { returnUnattended } from '../desk/no-show.ts';
import { tasks } from '../tasks/tables.ts';
import { NOON, openClinic, wireDay } from '../testing/clinic.ts';

const clinic = await openClinic();
const { doctor, admin, boris } = clinic;
const { cancelMissedCall, cancelTask, canRescheduleTask, clientCare, setDatetime } = operations;
const { deskCancelTask, deskCloseTask, deskSendPrompt, deskSetStatus } = operations;

const [NEW, IN_PROCESS, INFO, CANCELLED] = [1, 2, 3, 4];
const HOUR_MS = 3_600_000;

async function booked(changes = {}) {
  const patient = await clinic.addPatient({ limit: 5, used: 2 });
  const request = await patient.booking(changes);
  const { id, appointment_at: startsAt } = await patient.read(operations.createTask, request);
  const slotsOn = async (day) =>
    (await patient.read(operations.taskSlots, { id, consultation_date: wireDay(day) })).data;
  return {
    id,
    patient,
    startsAt,
    slotsOn,
    slotId: request.slot_id,
    task: () => patient.read(operations.task, { id }),
    used: async () => (await patient.read(operations.cards)).data[0].used,
    lastText: async () => (await patient.chat(id)).at(-1).text,
    prompts: async () =>
      (await patient.chat(id))
        .flatMap(({ additionalPayload: json }) => (json ? [JSON.parse(json)] : []))
        .filter((payload) => 'enabled' in payload),
    freeOn: async (day) => ({
      id,
      consultation_date: wireDay(day),
      slot_id: (await slotsOn(day)).find((slot) => slot.enabled).id,
    }),
    travelPast: (ms) => clinic.travel(startsAt * 1000 - NOON + ms),
  };
}

const refusal = (message) => ({ status: 400, body: { message: expect.stringMatching(message) } });

describe('rescheduling', () => {
  test('takes the new slot, frees the old one, spends nothing and is recorded once', async () => {
    const { id, patient, slotId, freeOn, task, used } = await booked();
    const change = await freeOn(5);
    expect(await patient.read(canRescheduleTask, { id })).toEqual({ can_reschedule: true });
    await Promise.all([patient.read(setDatetime, change), patient.read(setDatetime, change)]);

    expect((await task()).appointment_at).toBe(Date.parse('2027-03-15T08:00:00+03:00') / 1000);
    expect((await patient.chat(id)).slice(1).map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Консультация перенесена на 15\sмарта, 08:00\sМСК. Прежнее время: 11\sмарта/),
    ]);
    expect(await used()).toBe(3);
    expect((await patient.booking()).slot_id).toBe(slotId);
  });

  test('gives a slot to one of two who race for it, and the other keeps her old time', async () => {
    const pair = [await booked(), await booked()];
    const change = await pair[0].freeOn(6);
    const outcomes = await Promise.all(pair.map(({ patient, id }) => patient.call(setDatetime, { ...change, id })));
    expect(outcomes.flatMap(({ body }) => body.code ?? [])).toEqual(['slot_taken']);
    const loser = pair[outcomes.findIndex(({ status }) => status === 409)];
    expect((await loser.task()).appointment_at).toBe(loser.startsAt);
  });

  test('refuses a slot of another day and one that does not exist', async () => {
    const { patient, freeOn } = await booked();
    const change = await freeOn(7);
    expect((await patient.call(setDatetime, { ...change, consultation_date: wireDay(8) })).status).toBe(422);
    expect((await patient.call(setDatetime, { ...change, slot_id: change.slot_id + 1 })).body.code).toBe('slot_taken');
  });

  test('is refused once the consultation has begun, until the doctor asks for a new time', async () => {
    const { id, patient, freeOn, travelPast, prompts } = await booked();
    await doctor.say(id, 'До встречи завтра');
    expect((await patient.read(canRescheduleTask, { id })).can_reschedule).toBe(true);
    travelPast(0);
    await doctor.say(id, 'Здравствуйте');
    expect(await patient.read(canRescheduleTask, { id })).toEqual({
      can_reschedule: false,
      reason: expect.stringMatching(/уже началась/),
    });
    expect(await patient.call(setDatetime, await freeOn(8))).toMatchObject(refusal(/уже началась/));

    await doctor.read(deskSendPrompt, { id, kind: 'selectTimeslot' });
    await patient.read(setDatetime, await freeOn(8));
    expect(await prompts()).toEqual([{ type: 'select_timeslot', enabled: false }]);
  });

  test('offers other doctors only until one has taken the consultation up', async () => {
    const { id, slotsOn } = await booked();
    const colleague = await clinic.addSpecialist(1, { weekday: 2, startMinute: 1350, endMinute: 1380 });
    const offersColleague = async () => (await slotsOn(13)).some(({ executor }) => executor.id === colleague.id);
    expect(await offersColleague()).toBe(true);
    await doctor.say(id, 'Здравствуйте');
    expect(await offersColleague()).toBe(false);
  });
});

describe('cancelling', () => {
  test('frees the slot and returns the consultation once, whoever races for it', async () => {
    const { id, patient, slotId, used, task, freeOn } = await booked();
    const change = await freeOn(9);
    await Promise.all([
      patient.read(cancelTask, { id }),
      patient.read(cancelTask, { id }),
      admin.read(deskCancelTask, { id, cause: 'patientRequest' }),
    ]);
    expect([(await task()).task_status_id, await used(), (await patient.chat(id)).length]).toEqual([CANCELLED, 2, 2]);
    expect((await patient.booking()).slot_id).toBe(slotId);
    expect(await patient.call(setDatetime, change)).toMatchObject(refusal(/отменена/));
    expect(await doctor.call(deskCloseTask, { id, conclusion: 'Здорова' })).toMatchObject(refusal(/отменена/));
  });

  test('names the true cause of each refusal, and support can still cancel', async () => {
    const [answered, waiting, ended] = [await booked(), await booked(), await booked()];
    await doctor.say(answered.id, 'Здравствуйте');
    expect((await doctor.read(deskSetStatus, { id: waiting.id, status: 'info' })).task_status_id).toBe(INFO);
    await doctor.read(deskCloseTask, { id: ended.id });
    const refusals = [answered, waiting, ended].map(
      async ({ id, patient }) => (await patient.call(cancelTask, { id })).body.message,
    );
    expect(await Promise.all(refusals)).toEqual([
      changeRefusals.answered,
      changeRefusals.awaitsInfo,
      'Консультация завершена, отменять уже нечего.',
    ]);
    expect(await answered.used()).toBe(3);

    await admin.read(deskCancelTask, { id: answered.id, cause: 'patientRequest' });
    expect(await answered.used()).toBe(2);
  });

  test('is refused after a talk with the doctor, which also withdraws the prompt of an earlier missed call', async () => {
    const { id, patient, prompts, used } = await booked();
    const { startCall, joinCall, syncCall, endCall } = chatOperations;
    await doctor.read(deskSendPrompt, { id, kind: 'missedCall' });
    const { id: callId } = await doctor.read(startCall, { chatId: id, seat: 'desk', isRecorded: false });
    await patient.read(joinCall, { chatId: id, callId, seat: 'phone' });
    await patient.read(syncCall, { chatId: id, callId, seat: 'phone', isConnected: true });
    await patient.read(endCall, { chatId: id, callId, isLost: false });

    expect(await patient.call(cancelTask, { id })).toMatchObject(refusal(changeRefusals.talked));
    expect([await prompts(), await used()]).toEqual([[{ type: 'missed_call', enabled: false }], 3]);
  });

  test.each([
    ['question', 'Вопрос отменён.'],
    ['support', 'Обращение отменено.'],
  ])('takes a %s until it is closed, and gives the card nothing', async (kind, text) => {
    const { id, patient, used, lastText } = await booked();
    await doctor.say(id, 'Уточните, пожалуйста');
    await clinic.services.db.update(tasks).set({ kind, status: 'info' }).where(eq(tasks.id, id));
    expect(await doctor.call(deskSendPrompt, { id, kind: 'selectTimeslot' })).toMatchObject(
      refusal(/только для консультации/),
    );
    await patient.read(cancelTask, { id });
    expect([await lastText(), await used()]).toEqual([text, 3]);
  });
});

describe('a prompt', () => {
  test('replaces the one before it, and a new time answers it', async () => {
    const { id, patient, prompts, freeOn, task } = await booked();
    await doctor.read(deskSendPrompt, { id, kind: 'selectTimeslot' });
    expect((await doctor.read(deskSendPrompt, { id, kind: 'missedCall' })).task_status_id).toBe(IN_PROCESS);
    await patient.say(id, 'Простите, не слышала');
    expect((await prompts()).map(({ enabled }) => enabled)).toEqual([false, true]);

    await patient.read(setDatetime, await freeOn(10));
    expect((await prompts()).map(({ enabled }) => enabled)).toEqual([false, false]);
    expect(await patient.call(cancelMissedCall, { id })).toMatchObject(refusal(/больше не требуется/));
    expect((await task()).task_status_id).toBe(NEW);
  });

  test('of a missed call cancels the consultation on a no, once', async () => {
    const { id, patient, prompts, used } = await booked();
    await doctor.read(deskSendPrompt, { id, kind: 'missedCall' });
    await Promise.all([patient.read(cancelMissedCall, { id }), patient.read(cancelMissedCall, { id })]);
    expect([await prompts(), await used()]).toEqual([[{ type: 'missed_call', enabled: false }], 2]);
  });

  test('of a missed call leaves a consultation that the doctor has answered to go on in the chat', async () => {
    const { id, patient, prompts, used, lastText } = await booked();
    await doctor.say(id, 'Здравствуйте, сейчас позвоню');
    await doctor.read(deskSendPrompt, { id, kind: 'missedCall' });
    await patient.read(cancelMissedCall, { id });
    expect([await prompts(), await used()]).toEqual([[{ type: 'missed_call', enabled: false }], 3]);
    expect(await lastText()).toMatch(/продолжается в чате/);
  });

  test("of client care outlives its consultation, and the follow-up names none but the patient's own", async () => {
    const { id, patient, prompts } = await booked();
    await doctor.read(deskSendPrompt, { id, kind: 'clientCare' });
    await doctor.read(deskSendPrompt, { id, kind: 'missedCall' });
    await doctor.read(deskCloseTask, { id });
    expect((await prompts()).map(({ enabled }) => enabled)).toEqual([true, false]);

    expect((await boris.call(operations.createTask, await boris.booking({ related_task_id: id }))).status).toBe(404);
    expect((await patient.book({ related_task_id: id })).related_task_id).toBe(id);
    await patient.read(clientCare, { id, type: 'yes' });
    await patient.read(clientCare, { id, type: 'no' });
    expect((await patient.chat(id)).at(-1).text).toMatch(/принято/);
    expect((await prompts())[0]).toEqual({ type: 'client_care', enabled: false });
  });
});

describe('at the desk', () => {
  test("a request for information lasts until the patient's reply", async () => {
    const { id, patient, task } = await booked();
    await doctor.read(deskSetStatus, { id, status: 'info' });
    await doctor.say(id, 'Какое давление?');
    expect(await task()).toMatchObject({ task_status_id: INFO, can_reschedule: false });
    await patient.say(id, '140 на 90');
    expect(await task()).toMatchObject({ task_status_id: IN_PROCESS, can_reschedule: true });
  });

  test('a conclusion reaches the patient under its name, and a late one is refused rather than dropped', async () => {
    const { id, patient } = await booked();
    await doctor.read(deskCloseTask, { id, conclusion: ' Ведите дневник ' });
    await doctor.read(deskCloseTask, { id, conclusion: 'Ведите дневник' });
    expect(await admin.call(deskCloseTask, { id, conclusion: 'Другое' })).toMatchObject(refusal(/не отправлен/));
    expect((await patient.chat(id)).filter(({ type }) => type === 'admin')).toMatchObject([
      { text: 'Заключение:\nВедите дневник' },
    ]);
  });

  test('closing without a conclusion is news to the patient too', async () => {
    const { id, task } = await booked();
    await doctor.read(deskCloseTask, { id });
    expect((await task()).new_messages_in_chat).toBe(1);
  });
});

describe("a doctor's no-show", () => {
  test('can be marked from the appointed time, tells the patient and returns the consultation', async () => {
    const { id, used, lastText, task, travelPast } = await booked();
    expect(await doctor.call(deskCancelTask, { id, cause: 'noShow' })).toMatchObject(refusal(/после назначенного/));
    travelPast(0);
    await doctor.read(deskCancelTask, { id, cause: 'noShow' });
    await doctor.read(deskCancelTask, { id, cause: 'noShow' });
    expect(await task()).toMatchObject({ task_status_id: CANCELLED, new_messages_in_chat: 1 });
    expect([await lastText(), await used()]).toEqual([expect.stringMatching(/^Простите.*не будет списана/), 2]);
  });

  test('is found two hours after an appointment that staff never touched', async () => {
    const [called, answered, forgotten] = [await booked(), await booked(), await booked()];
    await doctor.read(deskSendPrompt, { id: called.id, kind: 'missedCall' });
    await doctor.say(answered.id, 'Здравствуйте');
    await doctor.read(deskSetStatus, { id: answered.id, status: 'new' });
    await forgotten.patient.say(forgotten.id, 'Я жду');

    forgotten.travelPast(2 * HOUR_MS - 1);
    await returnUnattended(clinic.services);
    expect(await forgotten.used()).toBe(3);
    clinic.travel(1);
    await Promise.all([returnUnattended(clinic.services), returnUnattended(clinic.services)]);
    expect([await called.used(), await answered.used(), await forgotten.used()]).toEqual([3, 3, 2]);
    expect(await forgotten.lastText()).toMatch(/^Простите/);
  });
});
