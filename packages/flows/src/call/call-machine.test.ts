import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { refuse, run } from '../testing/run-machine.ts';
import { callViewOf, createCallMachine } from './call-machine.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ringing = { id: 1, taskId: 1001, status: 'ringing', isElsewhere: false };
const answered = { ...ringing, status: 'answered' };
const RING = { type: 'BEGIN', side: 'patient', call: ringing };
const ACCEPT = { type: 'ACCEPT', withCamera: true };
const TALK = [RING, ACCEPT, 'START', 'NEGOTIATING', 'CONNECTED'];
const changed = (changes) => ({ type: 'CALL_CHANGED', call: { ...answered, ...changes } });

async function after(events, overrides = {}) {
  const services = {
    dial: vi.fn(async () => ringing),
    join: vi.fn(async () => answered),
    hangUp: vi.fn(async () => ({ ...answered, status: 'ended' })),
    openDevices: vi.fn(async () => ({})),
    setDevices: vi.fn(),
    connect: vi.fn(),
    release: vi.fn(),
    now: () => Date.now(),
    ...overrides,
  };
  const { now, send } = run(createCallMachine(services));
  await send(...events);
  return { ...services, send, view: () => callViewOf(now()) };
}

test('no device is opened before the patient accepts, and nothing is sent before they have checked', async () => {
  const { send, openDevices, connect, view } = await after([RING]);
  expect(openDevices).not.toHaveBeenCalled();
  await send({ type: 'ACCEPT', withCamera: false });
  expect(openDevices).toHaveBeenCalledWith({ microphone: true, camera: false });
  expect([view().stage, connect.mock.calls]).toEqual(['checking', []]);
});

test('a refused camera leaves a call with sound only', async () => {
  const { view, setDevices } = await after(TALK, { openDevices: async () => ({ camera: 'denied' }) });
  expect(view()).toMatchObject({ stage: 'talking', problems: { camera: 'denied' } });
  expect(setDevices).toHaveBeenLastCalledWith({ microphone: true, camera: false });
});

test('once a denied permission is given, both devices are asked for again', async () => {
  const openDevices = vi.fn().mockResolvedValueOnce({ microphone: 'denied', camera: 'denied' }).mockResolvedValue({});
  const { view } = await after([RING, ACCEPT, 'RETRY'], { openDevices });
  expect(openDevices).toHaveBeenLastCalledWith({ microphone: true, camera: true });
  expect(view()).toMatchObject({ stage: 'checking', problems: {} });
});

test.each([
  ['hanging up with no network', 'HANG_UP', 'ended'],
  ['the other side hanging up', changed({ status: 'ended' }), 'ended'],
  ['another tab taking over', changed({ isElsewhere: true }), 'elsewhere'],
])('%s puts the camera off', async (_, event, stage) => {
  const { view, release } = await after([...TALK, event], { hangUp: refuse('offline') });
  expect([view().stage, release.mock.calls.length]).toEqual([stage, 1]);
});

test('the timer runs on through a reconnection, and one that never comes ends the call as lost', async () => {
  const { send, view, hangUp } = await after(TALK);
  const { talkingSince } = view();
  await send('INTERRUPTED');
  await vi.advanceTimersByTimeAsync(74_000);
  await send('NEGOTIATING', 'CONNECTED');
  expect(view()).toMatchObject({ stage: 'talking', talkingSince });
  await send('INTERRUPTED');
  await vi.advanceTimersByTimeAsync(75_000);
  expect(hangUp).toHaveBeenCalledExactlyOnceWith(true);
});

test('staff say that they record before the patient is rung, and a refusal keeps their choices', async () => {
  const dial = refuse('conflict');
  const { view } = await after([{ type: 'BEGIN', side: 'staff' }, 'TOGGLE_RECORDING', 'START'], { dial });
  expect(dial).toHaveBeenCalledWith(true);
  expect(view()).toMatchObject({ stage: 'checking', willRecord: true, failure: { kind: 'conflict' } });
});

test('a patient who only checks the devices reaches no server', async () => {
  const { view, dial, hangUp, release } = await after([{ type: 'BEGIN', side: 'patient' }, 'START', 'HANG_UP']);
  expect([view().stage, dial.mock.calls, hangUp.mock.calls]).toEqual(['closed', [], []]);
  expect(release).toHaveBeenCalledOnce();
});

test('staff who hang up while dialling also end the call that may be ringing', async () => {
  const dial = () => new Promise(() => {});
  const { view, hangUp } = await after([{ type: 'BEGIN', side: 'staff' }, 'START', 'HANG_UP'], { dial });
  expect([view().stage, hangUp.mock.calls]).toEqual(['ended', [[false]]]);
});
