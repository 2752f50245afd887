import { operations as calls } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { clinicServices } from '../booking/tables.ts';
import { cards } from '../cards/tables.ts';
import { SECOND_OPINION } from '../demo/paid-service.ts';
import { returnUnattended } from '../desk/no-show.ts';
import { decideCheckout } from '../payments/demo/demo-provider.ts';
import { reconcilePayments } from '../payments/reconcile.ts';
import { readPaymentSettings } from '../payments/settings.ts';
import { DAY_MS, openClinic, wireDay } from '../testing/clinic.ts';
import { startFakeYooKassa } from '../testing/fake-yookassa.ts';
import { HOLD_MS } from './hold.ts';
import { endLapsedHolds } from './lapse.ts';

const clinic = await openClinic();
const yookassa = await startFakeYooKassa();
const { services, origin, doctor, admin, anna } = clinic;
const { db, settings } = services;
settings.publicOrigin = origin;

const [UNPAID, PAID, SLOT_LOST] = [2, 3, 4];
const CANCELLED = 4;

const slotsOn = async (day) =>
  (await anna.read(calls.availableSlots, { service_id: SECOND_OPINION, consultation_date: wireDay(day) })).data.filter(
    ({ executor }) => executor.id === doctor.id,
  );
// Every test takes slots of its own, so one that is freed is never picked up by the next.
const unused = (await Promise.all([5, 6, 7, 8, 9, 12].map(slotsOn))).flat().map(({ id }) => id);
const isFree = async (id) =>
  (await Promise.all([5, 6, 7, 8, 9, 12].map(slotsOn))).flat().find((slot) => slot.id === id).enabled;

async function buyer(card = {}) {
  const patient = await clinic.addPatient(card);
  const [{ card_client_id }] = (await patient.read(calls.cards)).data;
  const request = (changes) => ({
    service_id: SECOND_OPINION,
    card_client_id,
    description: 'Нужна ли операция?',
    ...changes,
  });
  const send = (changes = {}, headers = {}) =>
    patient.call(calls.storeBooked, request({ price: 1490, slot_id: unused.shift(), ...changes }), headers);
  const checkout = async ({ id }) => (await patient.read(calls.payTask, { id })).payment_url;
  async function store(changes = {}) {
    const slot_id = unused.shift();
    return { ...(await patient.read(calls.storeBooked, request({ price: 1490, slot_id, ...changes }))), slot_id };
  }
  return {
    ...patient,
    request,
    send,
    store,
    checkout,
    async buy() {
      const task = await store();
      await decide(await checkout(task));
      return task;
    },
    update: ({ id }, changes) => patient.call(calls.updateTask, request({ id, ...changes })),
    cancel: ({ id }) => patient.read(calls.cancelTask, { id }),
    task: ({ id }) => patient.read(calls.task, { id }),
    bill: ({ id }) => patient.read(calls.taskBill, { id }),
    credit: async () => (await patient.read(calls.credit)).amount,
    lastText: async ({ id }) => (await patient.chat(id)).at(-1).text,
    used: async () => (await db.select().from(cards).where(eq(cards.id, patient.cardId)))[0].used,
  };
}

const visit = async (path, init?) =>
  (await fetch(new URL(path, origin), { redirect: 'manual', ...init })).headers.get('location');
const decide = (url, outcome = 'succeeded') => visit(url, { method: 'POST', body: new URLSearchParams({ outcome }) });

async function letHoldsLapse() {
  clinic.travel(HOLD_MS);
  await endLapsedHolds(services);
}

async function changeService(changes) {
  const set = (values) => db.update(clinicServices).set(values).where(eq(clinicServices.id, SECOND_OPINION));
  await set(changes);
  onTestFinished(async () => {
    await set({ price: 149_000, isAvailable: true });
  });
}

function useProvider(payments) {
  const before = settings.payments;
  settings.payments = payments;
  onTestFinished(() => void (settings.payments = before));
}

const isAtDesk = async (member, { id }) =>
  (await member.read(calls.deskTasks, { filter: { search: `№${id}` } })).total === 1;

describe('buying a consultation', () => {
  test('it holds its slot, and reaches the desk only once it is paid for', async () => {
    const patient = await buyer({ limit: 1, used: 1 });
    const task = await patient.store();
    expect(task).toMatchObject({ task_payment_status: UNPAID, price: 1490, can_reschedule: false });
    expect(await isFree(task.slot_id)).toBe(false);
    expect([await isAtDesk(doctor, task), await isAtDesk(admin, task)]).toEqual([false, false]);
    expect((await doctor.call(calls.deskTask, { id: task.id })).status).toBe(404);
    expect(await patient.lastText(task)).not.toMatch(/записаны/);

    const back = await decide(await patient.checkout(task));
    expect(await visit(back)).toBe(`/lk/tasks/get?taskId=${task.id}&payment=success`);
    expect(await patient.task(task)).toMatchObject({ task_payment_status: PAID, appointment_at: task.appointment_at });
    expect(await patient.lastText(task)).toMatch(/^Оплачено 1.490.₽\. Вы записаны/);
    expect([await isAtDesk(doctor, task), await patient.credit(), await patient.used()]).toEqual([true, 0, 1]);
    expect(await patient.checkout(task)).toBeNull();
  });

  test('the steps end with the price, which an unfinished task keeps when the service changes its own', async () => {
    const patient = await buyer();
    const lastStep = async (more) =>
      (
        await patient.read(calls.taskSchema, { service_id: SECOND_OPINION, version: 'v2', is_paid: false, ...more })
      ).steps.at(-1);
    const task = await patient.store();
    await changeService({ price: 200_050 });
    expect(await lastStep({})).toEqual({ type_step: 'buy', data: { price: 2000.5 } });
    expect(await lastStep({ task_id: task.id })).toEqual({ type_step: 'buy', data: { price: 1490 } });
    expect((await patient.send()).body.message).toMatch(/теперь эта услуга стоит 2.000,50/);
    await decide(await patient.checkout(task));
    expect((await lastStep({ task_id: task.id, is_paid: true })).type_step).toBe('date_and_time');
  });

  test('a service with a price cannot be booked free, nor a covered one bought', async () => {
    const patient = await buyer();
    const free = await patient.call(calls.createTask, patient.request({ slot_id: unused.shift() }));
    expect([free.status, (await patient.send({ service_id: 1 })).status]).toEqual([409, 409]);
    expect((await patient.read(calls.tasks)).total).toBe(0);
  });

  test("an admin's price is checked, and is shown in the card and in the tariff", async () => {
    await changeService({ price: 149_000 });
    const { id, ...draft } = (await admin.read(calls.deskServices)).data.find((each) => each.id === SECOND_OPINION);
    const save = (price) => admin.call(calls.deskSaveService, { ...draft, service_id: id, price });
    expect([(await save(0)).status, (await save(99_050)).status]).toEqual([422, 200]);

    const patient = await buyer();
    const { card_client_id } = patient.request({});
    const priced = expect.objectContaining({ id, price: 990.5 });
    expect((await patient.read(calls.cardServices, { card_client_id })).data).toContainEqual(priced);
    const onSale = (await patient.read(calls.tariffsForBanners)).data;
    expect(onSale.flatMap((tariff) => tariff.services)).toContainEqual(priced);
  });

  test('without extensions it is bought and credited all the same', async () => {
    const patient = await buyer();
    settings.hasExtensions = false;
    onTestFinished(() => void (settings.hasExtensions = true));
    await patient.cancel(await patient.buy());
    expect((await patient.call(calls.credit)).status).toBe(404);
    expect((await patient.store()).task_payment_status).toBe(PAID);
  });

  test('a repeated request makes one task, and a repeated «pay» one checkout', async () => {
    const patient = await buyer();
    const slot_id = unused.shift();
    const replies = await Promise.all([1, 2, 3].map(() => patient.send({ slot_id }, { 'idempotency-key': 'one-tap' })));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect((await patient.read(calls.tasks)).total).toBe(1);
    expect(new Set(await Promise.all(replies.map(({ body }) => patient.checkout(body)))).size).toBe(1);
  });

  test('of two who ask for one slot at once, one holds it', async () => {
    const slot_id = unused.shift();
    const patients = [await buyer(), await buyer()];
    const replies = await Promise.all(patients.map((patient) => patient.send({ slot_id })));
    expect(new Set(replies.map(({ body }) => body.code ?? 'held'))).toEqual(new Set(['held', 'slot_taken']));
  });

  test('a declined payment can be tried again', async () => {
    const patient = await buyer();
    const task = await patient.store();
    expect(await visit(await decide(await patient.checkout(task), 'canceled'))).toMatch(/payment=fail$/);
    expect((await patient.bill(task)).status).toBe('declined');
    await decide(await patient.checkout(task));
    expect((await patient.bill(task)).status).toBe('paid');
  });

  test('an unfinished task takes another text and time, and a booked one is never overwritten', async () => {
    const patient = await buyer();
    const task = await patient.store();
    const changes = { slot_id: unused.shift(), description: 'Другой вопрос' };
    expect((await patient.update(task, changes)).body.description).toBe('Другой вопрос');
    expect([await isFree(task.slot_id), await isFree(changes.slot_id)]).toEqual([true, false]);
    expect(await patient.bill(task)).toMatchObject({
      answers: { description: 'Другой вопрос' },
      time: { slot: { id: changes.slot_id } },
    });

    const { slot_id: taken } = await (await buyer()).store();
    expect((await patient.update(task, { slot_id: taken })).body.code).toBe('slot_taken');
    expect(
      (await patient.call(calls.setDatetime, { id: task.id, slot_id: task.slot_id, consultation_date: wireDay(5) }))
        .status,
    ).toBe(400);
    await decide(await patient.checkout(task));
    expect((await patient.update(task, changes)).status).toBe(200);
    expect((await patient.update(task, { ...changes, description: 'Поверх' })).status).toBe(400);
    expect((await patient.task(task)).description).toBe('Другой вопрос');
  });

  test('one account holds three slots at most', async () => {
    const patient = await buyer();
    const [first] = [await patient.store(), await patient.store(), await patient.store()];
    expect((await patient.send()).body.message).toMatch(/уже три неоплаченные/);
    await patient.cancel(first);
    expect((await patient.send()).status).toBe(200);
  });

  test('no money is taken for a service that has been withdrawn', async () => {
    const patient = await buyer();
    const task = await patient.store();
    await changeService({ isAvailable: false });
    expect((await patient.call(calls.payTask, { id: task.id })).body.code).toBe('service_unavailable');
  });

  test('without a provider nothing is held, and the patient is sent to support', async () => {
    const patient = await buyer();
    useProvider(readPaymentSettings({}, 'production'));
    expect((await patient.send()).body.message).toMatch(/обратитесь в поддержку/);
    expect((await patient.read(calls.tasks)).total).toBe(0);
  });

  test('a payment through YooKassa books it when the patient asks how it went', async () => {
    const patient = await buyer();
    useProvider(readPaymentSettings(yookassa.env, 'production'));
    const task = await patient.store();
    const id = (await patient.checkout(task)).split('/').at(-1);
    expect(yookassa.payments.get(id).request.amount).toEqual({ value: '1490.00', currency: 'RUB' });
    yookassa.change(id, { status: 'succeeded', paid: true });
    clinic.travel(5000);
    expect((await patient.bill(task)).status).toBe('paid');
  });

  test('a payment of which no notice came is found by the reconciler', async () => {
    const patient = await buyer();
    const task = await patient.store();
    await decideCheckout(services, (await patient.checkout(task)).split('/').at(-1), 'succeeded');
    clinic.travel(60_000);
    await reconcilePayments(services);
    expect((await patient.task(task)).task_payment_status).toBe(PAID);
  });
});

describe('holds', () => {
  test('a lapsed hold frees the slot, and a late payment takes it back if it is still free', async () => {
    const patient = await buyer();
    const task = await patient.store();
    const url = await patient.checkout(task);
    clinic.travel(HOLD_MS - 1);
    await endLapsedHolds(services);
    expect(await isFree(task.slot_id)).toBe(false);
    clinic.travel(1);
    await endLapsedHolds(services);
    expect(await isFree(task.slot_id)).toBe(true);
    expect(await patient.bill(task)).toMatchObject({ status: 'unpaid', held_until: null });

    await decide(url);
    expect(await patient.task(task)).toMatchObject({ task_payment_status: PAID, appointment_at: task.appointment_at });
  });

  test('no checkout opens for a slot that has gone', async () => {
    const [patient, rival] = [await buyer(), await buyer()];
    const task = await patient.store();
    await letHoldsLapse();
    await rival.store({ slot_id: task.slot_id });
    expect((await patient.call(calls.payTask, { id: task.id })).body.code).toBe('slot_taken');
    expect((await patient.bill(task)).status).toBe('slotLost');
  });

  test('a late payment that races for its slot is either booked or credited', async () => {
    const [patient, rival] = [await buyer(), await buyer()];
    const task = await patient.store();
    const url = await patient.checkout(task);
    await letHoldsLapse();
    const [, { status }] = await Promise.all([decide(url), rival.send({ slot_id: task.slot_id })]);
    expect([(await patient.bill(task)).status, await patient.credit()]).toEqual(
      status === 200 ? ['paidButSlotLost', 1490] : ['paid', 0],
    );
  });
});

describe('credit', () => {
  test('a payment for a lost slot is credited once, and buys another time', async () => {
    const [patient, rival] = [await buyer(), await buyer()];
    const task = await patient.store();
    const url = await patient.checkout(task);
    await letHoldsLapse();
    await rival.store({ slot_id: task.slot_id });
    await Promise.all([decide(url), decide(url), patient.bill(task)]);

    expect(await patient.task(task)).toMatchObject({ task_payment_status: SLOT_LOST, appointment_at: null });
    expect([(await patient.bill(task)).status, await patient.credit()]).toEqual(['paidButSlotLost', 1490]);
    expect(await patient.lastText(task)).toMatch(/Выберите другое\. .*1.490.₽/);
    expect(await isAtDesk(admin, task)).toBe(false);

    expect((await patient.update(task, { slot_id: unused.shift() })).body.task_payment_status).toBe(PAID);
    expect([await patient.credit(), await isAtDesk(doctor, task)]).toEqual([0, true]);
  });

  test('cancelling credits the price once and gives the card nothing, and the next booking needs no bank', async () => {
    const patient = await buyer({ limit: 5, used: 2 });
    const task = await patient.buy();
    await Promise.all([patient.cancel(task), patient.cancel(task)]);
    expect([await patient.credit(), await patient.used()]).toEqual([1490, 2]);
    expect(await patient.lastText(task)).toMatch(/1.490.₽/);

    const replies = await Promise.all([patient.send(), patient.send()]);
    expect(new Set(replies.map(({ body }) => body.task_payment_status))).toEqual(new Set([UNPAID, PAID]));
    expect(await patient.credit()).toBe(0);
  });

  test('cancelling an unpaid task credits nothing until its payment comes after all', async () => {
    const patient = await buyer();
    const task = await patient.store();
    const url = await patient.checkout(task);
    await patient.cancel(task);
    expect([await patient.credit(), await isFree(task.slot_id)]).toEqual([0, true]);
    await decide(url);
    expect([await patient.credit(), (await patient.bill(task)).status]).toEqual([1490, 'cancelled']);
    expect(await isAtDesk(admin, task)).toBe(false);
  });

  test('a payment that races with a cancellation is credited once', async () => {
    const patient = await buyer();
    const task = await patient.store();
    const url = await patient.checkout(task);
    await Promise.all([decide(url), patient.cancel(task)]);
    expect([await patient.credit(), (await patient.task(task)).task_status_id]).toEqual([1490, CANCELLED]);
  });

  test('credit that covers part of the price is set aside, and only the rest is paid', async () => {
    const patient = await buyer();
    await patient.cancel(await patient.buy());
    await changeService({ price: 200_000 });
    const [first, second] = [await patient.store({ price: 2000 }), await patient.store({ price: 2000 })];
    expect([(await patient.bill(first)).credit, (await patient.bill(second)).credit]).toEqual([1490, 0]);

    const url = await patient.checkout(first);
    expect(await (await fetch(new URL(url, origin))).text()).toMatch(/>510.₽</);
    await decide(url);
    expect([(await patient.bill(first)).status, await patient.credit()]).toEqual(['paid', 0]);
    await patient.cancel(first);
    expect(await patient.credit()).toBe(2000);
  });

  test("a doctor's no-show is credited once, and a task left unpaid is given up", async () => {
    const patient = await buyer();
    const [missed, forgotten] = [await patient.buy(), await patient.store()];
    clinic.travel(14 * DAY_MS);
    await Promise.all([returnUnattended(services), returnUnattended(services), endLapsedHolds(services)]);
    const again = await clinic.signIn(patient.id);
    const statusOf = async ({ id }) => (await again.read(calls.task, { id })).task_status_id;
    expect([await statusOf(missed), await statusOf(forgotten)]).toEqual([CANCELLED, CANCELLED]);
    expect(await again.read(calls.credit)).toEqual({ amount: 1490 });
  });
});
