import { createFailure, FailureError } from '@medcabinet/domain';
import { describe, expect, it, vi } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { createBookingMachine } from './booking-machine.ts';

const card = { id: 501, tariffId: 21 };
const service = { id: 101, availability: 'online' };
const doctor = { id: 31 };
const slot = { id: 1, day: { key: 1 }, specialist: doctor };
const otherSlot = { ...slot, id: 2 };
const son = { id: 8, firstName: 'Михаил', ageInMonths: 93 };
const topic = { id: 3, name: 'Сон' };
const task = { id: 1044 };
const bill = { price: 149_000 };
const answers = { description: 'Кашель' };
const form = { kind: 'describe', fields: [{ name: 'description', type: 'textarea' }] };
const usualSteps = [form, { kind: 'time' }];
const paidSteps = [{ kind: 'buy', price: bill.price }, ...usualSteps];

const gives = (value) => vi.fn().mockResolvedValue(value);
const failure = (kind, reason) => new FailureError(createFailure(kind, { reason }));
const settled = () => new Promise((resolve) => setTimeout(resolve));

async function open(own = {}, input = {}) {
  const services = { start: gives({ card, service }), loadSteps: gives(usualSteps), book: gives({ task }), ...own };
  const clock = new SimulatedClock();
  const actor = createActor(createBookingMachine(services), { input: { key: 'key', ...input }, clock }).start();
  await settled();
  return {
    services,
    now: () => actor.getSnapshot(),
    async send(...events) {
      for (const event of events) {
        actor.send(typeof event === 'string' ? { type: event } : event);
        await settled();
      }
    },
    async wait(seconds) {
      clock.increment(seconds * 1000);
      await settled();
    },
  };
}

const fillIn = [{ type: 'DESCRIBE', answers }, { type: 'CHOOSE_SLOT', slot }, 'NEXT'];
const rebook = [{ type: 'CHOOSE_SLOT', slot: otherSlot }, 'NEXT', 'SUBMIT'];

const paying = (status) => ({ update: gives({ task }), pay: gives(), checkPayment: gives(status), cancel: gives() });

async function returnFromBank(hint, status) {
  const run = await open({ loadSteps: gives(paidSteps), book: gives({ task, bill }), unfinished: paying(status) });
  await run.send('NEXT', ...fillIn, 'SUBMIT', 'PAY', { type: 'CHECK_PAYMENT', hint });
  return run;
}

describe('what is sent', () => {
  const family = [{ kind: 'patient', relatives: [son] }, ...usualSteps];

  it('books for the account holder unless a relative is chosen', async () => {
    const { send, services } = await open({ loadSteps: gives(family) });
    await send('NEXT', 'NEXT', ...fillIn, 'SUBMIT');
    expect(services.book.mock.calls).toEqual([
      [{ key: 'key', cardId: 501, tariffId: 21, serviceId: 101, slot, answers }],
    ]);
  });

  it("puts a child's name and age at the top of the description, once however often it is sent", async () => {
    const { send, services } = await open({
      loadSteps: gives(family),
      book: vi.fn().mockRejectedValue(failure('timeout')),
    });
    await send('NEXT', { type: 'CHOOSE_PATIENT', relative: son }, 'NEXT', ...fillIn, 'SUBMIT', 'RETRY');
    const [[first], [second]] = services.book.mock.calls;
    expect(first).toMatchObject({ relativeId: 8, answers: { description: 'Пациент: Михаил, 7\u00a0лет\n\nКашель' } });
    expect(second).toEqual(first);
  });

  it('requires a topic where there are topics, and sends it', async () => {
    const { send, now, services } = await open({ loadSteps: gives([{ kind: 'topics', topics: [topic] }]) });
    await send('NEXT', 'NEXT');
    expect(now().value).toBe('choosingTopics');
    await send({ type: 'CHOOSE_TOPICS', topics: [topic] }, 'NEXT', 'SUBMIT');
    expect(services.book.mock.calls[0][0].topicIds).toEqual([3]);
  });
});

describe('what is kept', () => {
  it('keeps the text through a change of card, and nothing that depended on the card', async () => {
    const { send, now } = await open({
      loadSteps: gives([{ kind: 'topics', topics: [topic] }, ...paidSteps]),
      specialists: { loadDetails: gives({}) },
      unfinished: paying(),
    });
    await send('NEXT', { type: 'CHOOSE_TOPICS', topics: [topic] }, 'NEXT', { type: 'DESCRIBE', answers });
    await send({ type: 'SHOW_DOCTOR', specialist: doctor }, 'CHOOSE_DOCTOR', { type: 'CHOOSE_SLOT', slot }, 'NEXT');
    expect(now().context).toMatchObject({ slot, doctor, topics: [topic], price: bill.price });

    await send('EDIT_SERVICE', { type: 'CHOOSE_CARD', card: { id: 502 } });
    const gone = { service: undefined, slot: undefined, doctor: undefined, topics: undefined, price: undefined };
    expect(now().context).toMatchObject({ ...gone, answers });
  });

  it('ignores steps that arrive after the card has changed', async () => {
    let answer;
    const { send, now } = await open({ loadSteps: () => new Promise((resolve) => (answer = resolve)) });
    await send('NEXT', { type: 'CHOOSE_CARD', card: { id: 502 } });
    answer(usualSteps);
    await settled();
    expect([now().value, now().context.steps]).toEqual([{ service: 'choosing' }, []]);
  });

  it('keeps the text and picks no other time when the slot is taken', async () => {
    const { send, now } = await open({ book: vi.fn().mockRejectedValue(failure('conflict', 'slotTaken')) });
    await send('NEXT', ...fillIn, 'SUBMIT');
    expect(now().context).toMatchObject({ answers, slot: undefined, failure: { reason: 'slotTaken' } });
  });
});

describe('paying', () => {
  it('offers neither a purchase nor doctor details without the services for them', async () => {
    const paid = await open({ loadSteps: gives(paidSteps) });
    await paid.send('NEXT');
    expect(paid.now().value).toBe('unsupported');

    const plain = await open();
    await plain.send('NEXT', { type: 'DESCRIBE', answers });
    expect(plain.now().can({ type: 'SHOW_DOCTOR', specialist: doctor })).toBe(false);
  });

  it('is never booked on a hint: it asks for five minutes, and then offers no second payment', async () => {
    const { now, wait, services } = await returnFromBank('success', 'unpaid');
    await wait(5);
    expect(services.unfinished.checkPayment).toHaveBeenCalledTimes(2);
    await wait(295);
    expect([now().value, now().can({ type: 'PAY' })]).toEqual([{ payment: 'unconfirmed' }, false]);
  });

  it('believes the server over a hint of failure', async () => {
    expect((await returnFromBank('fail', 'paid')).now().value).toBe('booked');
  });

  it('moves a paid task to another time with no second task or payment', async () => {
    const { send, now, services } = await returnFromBank('success', 'paidButSlotLost');
    expect(now().can({ type: 'CANCEL' })).toBe(false);
    await send('NEXT', ...rebook);
    expect(services.unfinished.update.mock.calls).toMatchObject([[1044, { slot: otherSlot, answers }]]);
    expect([now().value, services.book.mock.calls.length, services.unfinished.pay.mock.calls.length]).toEqual([
      'booked',
      1,
      1,
    ]);
  });

  it('does not take its own held time for a lost one', async () => {
    const { send, now } = await returnFromBank(undefined, 'unpaid');
    await send({ type: 'EDIT_STEP', stepIndex: 1 }, 'SLOT_LOST');
    expect(now().context.slot).toEqual(slot);
  });
});

describe('an unfinished task', () => {
  const resumable = (more) => ({
    start: gives({ card, service, unfinished: { task, service, answers, slot, ...more } }),
    unfinished: paying('unpaid'),
  });

  it('is updated by its id, with its own card and service, and keeps the answers that are not asked again', async () => {
    const { send, now, services } = await open({ ...resumable(), loadSteps: gives([]) }, { link: { taskId: 1044 } });
    expect([now().can({ type: 'EDIT_SERVICE' }), now().can({ type: 'BACK' })]).toEqual([false, false]);
    await send('SUBMIT');
    expect(services.loadSteps).toHaveBeenCalledWith(101, 1044);
    expect(services.unfinished.update.mock.calls).toMatchObject([[1044, { answers, slot }]]);
    expect(services.book).not.toHaveBeenCalled();
  });

  it('is left alone unless the link names it', async () => {
    const { send, services } = await open(resumable(), { link: { taskId: 7 } });
    await send('NEXT', ...fillIn, 'SUBMIT');
    expect([services.book.mock.calls.length, services.unfinished.update.mock.calls.length]).toEqual([1, 0]);
  });

  it('shows the failure that the bank reported only once the server has been asked', async () => {
    const { now, services } = await open(resumable({ bill }), { link: { taskId: 1044 }, paymentHint: 'fail' });
    expect(services.unfinished.checkPayment).toHaveBeenCalledWith(1044);
    expect(now().value).toEqual({ payment: 'failed' });
  });
});

describe('a client-care follow-up', () => {
  it('says yes once, only after success, and is booked even if that fails', async () => {
    const { send, now, services } = await open({
      start: gives({ card, service, followUp: { taskId: 987, isClientCare: true } }),
      book: gives({ task }).mockRejectedValueOnce(failure('timeout')),
      acceptClientCare: vi.fn().mockRejectedValue(failure('serverFault')),
    });
    await send('NEXT', ...fillIn, 'SUBMIT');
    expect(services.acceptClientCare).not.toHaveBeenCalled();
    await send('RETRY');
    expect(services.acceptClientCare.mock.calls).toEqual([[987]]);
    expect(services.book.mock.calls[1][0].relatedTaskId).toBe(987);
    expect([now().value, now().context.failure]).toEqual(['booked', undefined]);
  });
});
