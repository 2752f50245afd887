import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { refuse, run } from '../testing/run-machine.ts';
import { createDiaryImportMachine } from './diary-import-machine.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ready = { status: 'ready', questions: [] };
const STORE = { type: 'STORE', metrics: ['pulse'] };
const open = (current, services = {}, isOwnerConfirmed = false) =>
  run(createDiaryImportMachine(services), { current, isOwnerConfirmed });

test("another person's file is stored only after the question, and once however often it is pressed", async () => {
  const store = vi.fn<() => Promise<never>>(() => new Promise(() => {}));
  const flow = open({ ...ready, otherOwner: { sex: 'male' } }, { store });
  await flow.send(STORE, 'CONFIRM_OWNER', STORE, STORE);
  expect(store.mock.calls).toEqual([[['pulse'], true]]);
});

test('the question is not asked again after a reload', () => {
  expect(open({ ...ready, otherOwner: { sex: 'male' } }, {}, true).now().value).toBe('previewing');
});

test('when a reply is lost but the storing has begun, the failure gives way to progress', async () => {
  const flow = open(ready, { store: refuse('timeout') });
  await flow.send(STORE);
  expect(flow.now()).toMatchObject({ value: 'previewing', context: { failure: { kind: 'timeout' } } });
  await flow.send({ type: 'UPDATED', current: { ...ready, status: 'storing' } });
  expect(flow.now()).toMatchObject({ value: 'storing', context: { failure: undefined } });
});

test('news of no change leaves the patient where she is', async () => {
  const current = { ...ready, questions: [{ id: 'date-order' }] };
  const flow = open(current);
  await flow.send('REVISE', { type: 'UPDATED', current });
  expect(flow.now().value).toBe('asking');
});
