import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { refuse, run } from '../testing/run-machine.ts';
import { createCodeConfirmationMachine } from './code-confirmation-machine.ts';
import { withResumedCode, withSentCode } from './sent-codes.ts';

const KAZAKH = '77011234567';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function open(overrides = {}, earlier = {}) {
  const services = {
    now: () => Date.now(),
    solveCaptcha: async () => 'solved',
    requestCode: vi.fn().mockResolvedValue({}),
    confirmCode: async () => 'token',
    ...overrides,
  };
  const flow = run(createCodeConfirmationMachine(services), { recipient: KAZAKH, channel: 'sms', earlier });
  await flow.send();
  return { ...flow, services };
}

async function reload(flow, awayMs = 0) {
  const stored = JSON.stringify(withResumedCode(withSentCode({}, flow.now().context), KAZAKH));
  await vi.advanceTimersByTimeAsync(awayMs);
  return open({}, JSON.parse(stored)[KAZAKH]);
}

it('waits for the same code until the same deadline after a reload', async () => {
  const before = await open();
  const after = await reload(before, 60_000);
  await after.send('RESEND_CODE');
  expect(after.services.requestCode).not.toHaveBeenCalled();
  expect(after.now().context).toMatchObject({ resendAt: before.now().context.resendAt, failure: undefined });
});

it('sends nothing by itself on a reload after the timer has run out, and sends when asked', async () => {
  const before = await open();
  await vi.advanceTimersByTimeAsync(301_000);
  const { now, send, services } = await reload(await reload(before));
  expect([now().value, services.requestCode.mock.calls]).toEqual([{ sent: 'entering' }, []]);
  await send('RESEND_CODE');
  expect(services.requestCode.mock.calls).toEqual([[KAZAKH, 'solved']]);
});

it('does not bring a spent code back to life by a reload', async () => {
  const before = await open({ confirmCode: refuse('invalid', { reason: 'codeExpired', attemptsLeft: 0 }) });
  await before.send({ type: 'SUBMIT_CODE', code: '0042' });
  expect((await reload(before)).now().value).toEqual({ sent: 'spent' });
});

it('does not wait after a reload for a code that never went out', async () => {
  const before = await open({ requestCode: refuse('unavailable', { reason: 'codeRequestFailed' }) });
  expect(before.now().context.resendAt).toBeUndefined();
  expect((await reload(before)).services.requestCode).toHaveBeenCalledOnce();
});

it.each([
  ['the reply to a code is lost', refuse('timeout')],
  ['the code turns out to be used', refuse('invalid', { reason: 'codeExpired' })],
])('offers a new code at once when %s', async (_, confirmCode) => {
  const { send, services } = await open({ confirmCode });
  await send({ type: 'SUBMIT_CODE', code: '0042' }, 'RESEND_CODE');
  expect(services.requestCode).toHaveBeenCalledTimes(2);
});

it('takes the code of a request whose reply was lost, also after a reload, and starts no timer', async () => {
  const before = await open({ requestCode: refuse('unreachable') });
  expect([before.now().value, before.now().context.resendAt]).toEqual([{ sent: 'entering' }, undefined]);
  const { now, send, services } = await reload(before);
  await send({ type: 'SUBMIT_CODE', code: '0042' });
  expect([now().output, services.requestCode.mock.calls]).toEqual([{ proof: 'token' }, []]);
});
