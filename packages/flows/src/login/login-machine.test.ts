import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { withResumedCode } from '../code-confirmation/sent-codes.ts';
import { refuse, run } from '../testing/run-machine.ts';
import { createLoginMachine, loginStartOf } from './login-machine.ts';

const RUSSIAN = '79000000001';
const KAZAKH = '77011234567';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function start(overrides = {}, from?) {
  const services = {
    now: () => Date.now(),
    isRegistered: async () => true,
    requestCode: vi.fn().mockResolvedValue({}),
    confirmCode: async () => 'token',
    checkPassword: async () => 'token',
    ...overrides,
  };
  const flow = run(createLoginMachine(services, from));
  return { ...flow, services, code: () => flow.now().children.codeConfirmation.getSnapshot() };
}

const phone = (digits, method = 'code') => ({ type: 'SUBMIT_PHONE', phone: digits, method, isBorrowedDevice: true });
const someCode = { type: 'SUBMIT_CODE', code: '0042' };

it('sends each phone one SMS however often the patient goes back, until its 300 s are over', async () => {
  const { services, send } = start();
  const recipients = () => services.requestCode.mock.calls.map(([recipient]) => recipient);
  await send(phone(RUSSIAN), 'USE_PASSWORD', 'USE_CODE', 'CHANGE_PHONE', phone(KAZAKH), 'CHANGE_PHONE');
  await vi.advanceTimersByTimeAsync(299_000);
  await send(phone(RUSSIAN), 'RESEND_CODE', 'USE_PASSWORD');
  expect(recipients()).toEqual([RUSSIAN, KAZAKH]);

  await vi.advanceTimersByTimeAsync(1000);
  await send('USE_CODE');
  expect(recipients()).toEqual([RUSSIAN, KAZAKH, RUSSIAN]);
});

it('starts no timer after a failed request, and never repeats one by itself', async () => {
  const { services, send } = start({ requestCode: refuse('timeout') });
  await send(phone(RUSSIAN));
  await vi.advanceTimersByTimeAsync(1000);
  expect(services.requestCode).toHaveBeenCalledTimes(1);
  await send('RESEND_CODE');
  expect(services.requestCode).toHaveBeenCalledTimes(2);
});

it('does not ask for a spent code again after a detour', async () => {
  const { send, code } = start({ confirmCode: refuse('invalid', { reason: 'codeExpired', attemptsLeft: 0 }) });
  await send(phone(RUSSIAN), someCode, 'USE_PASSWORD', 'USE_CODE');
  expect(code().value).toEqual({ sent: 'spent' });
});

it('does not take a missing count of attempts for none', async () => {
  const { send, code } = start({ confirmCode: refuse('invalid', { reason: 'wrongCode' }) });
  await send(phone(RUSSIAN), someCode);
  expect(code().value).toEqual({ sent: 'entering' });
});

it('solves a fresh captcha for each SMS to a Kazakh phone, and none for a Russian one', async () => {
  const solveCaptcha = vi.fn().mockResolvedValueOnce('first').mockResolvedValueOnce('second');
  const { services, send } = start({ solveCaptcha });
  await send(phone(RUSSIAN), 'CHANGE_PHONE', phone(KAZAKH));
  await vi.advanceTimersByTimeAsync(300_000);
  await send('RESEND_CODE');
  expect(services.requestCode.mock.calls).toEqual([
    [RUSSIAN, undefined],
    [KAZAKH, 'first'],
    [KAZAKH, 'second'],
  ]);
});

it('sends no SMS when the captcha fails', async () => {
  const { services, send, code } = start({ solveCaptcha: refuse('offline') });
  await send(phone(KAZAKH));
  expect(code().value).toBe('captchaFailed');
  expect(services.requestCode).not.toHaveBeenCalled();
});

it('hands an unknown phone over to registration', async () => {
  const { send, now } = start({ isRegistered: async () => false });
  await send(phone(KAZAKH));
  expect(now().output).toMatchObject({ next: 'registration', progress: { phone: KAZAKH, isBorrowedDevice: true } });
});

it('picks up after restore where it was left, with the SMS that is already on its way', async () => {
  const before = start();
  await before.send(phone(RUSSIAN), 'USE_PASSWORD', 'FORGOT_PASSWORD');
  const { next, progress } = before.now().output;
  expect(next).toBe('restore');

  const { services, send, now } = start({}, { ...progress, step: 'method' });
  expect(now().value).toEqual({ password: 'entering' });
  await send('USE_CODE', someCode);
  expect(services.requestCode).not.toHaveBeenCalled();
  expect(now().output).toEqual({ next: 'cabinet', token: 'token', isBorrowedDevice: true });
});

it('waits for the same code after a reload, even once its timer has run out', async () => {
  const before = start();
  await before.send(phone(RUSSIAN));
  await vi.advanceTimersByTimeAsync(400_000);
  const kept = loginStartOf(before.now());

  const { services, send, now } = start({}, { ...kept, sentCodes: withResumedCode(kept.sentCodes, RUSSIAN) });
  await send(someCode);
  expect(services.requestCode).not.toHaveBeenCalled();
  expect(now().output).toEqual({ next: 'cabinet', token: 'token', isBorrowedDevice: true });
});

it('sends no SMS on a reload after a request that failed', async () => {
  const before = start({ requestCode: refuse('refused') });
  await before.send(phone(RUSSIAN));
  const { now } = start({}, loginStartOf(before.now()));
  expect([now().value, now().context.phone]).toEqual([{ phone: 'entering' }, RUSSIAN]);
});
