import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { refuse, run } from '../testing/run-machine.ts';
import { createRestoreMachine, restoreStartOf } from './restore-machine.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const progress = { phone: '79000000001', method: 'code', isBorrowedDevice: false, sentCodes: {} };
const PASSWORD = ' липовый чай ';
const byPhone = { type: 'SUBMIT_PHONE', phone: '79000000002' };
const byEmail = { type: 'SUBMIT_EMAIL', email: ' anna@example.org ' };
const code = { type: 'SUBMIT_CODE', code: '004271' };
const save = { type: 'SAVE_PASSWORD', password: PASSWORD };

function start(overrides = {}, from = progress, kept?) {
  const services = {
    now: () => Date.now(),
    solveCaptcha: vi.fn(async () => 'captcha'),
    requestCode: vi.fn(async () => ({})),
    confirmCode: vi.fn(async () => 'proof'),
    savePassword: vi.fn(async () => {}),
    signIn: vi.fn(async () => 'token'),
    ...overrides,
  };
  return { ...run(createRestoreMachine(services, kept), { progress: from }), services };
}

it('saves the password untrimmed, signs in with it, and keeps it in no context', async () => {
  const { services, send, now } = start();
  await send('USE_EMAIL', byEmail, code, save);
  const login = 'anna@example.org';
  expect(services.confirmCode.mock.calls).toEqual([[login, '004271']]);
  expect(services.savePassword.mock.calls).toEqual([[{ login, proof: 'proof', password: PASSWORD }]]);
  expect(services.signIn.mock.calls).toEqual([[{ login, password: PASSWORD, isRemembered: true }]]);
  expect(services.solveCaptcha).not.toHaveBeenCalled();
  expect(now().output).toEqual({ next: 'cabinet', token: 'token', isBorrowedDevice: false });
  expect(JSON.stringify(now().context)).not.toContain(PASSWORD);
});

it('does not remember the patient on a borrowed device', async () => {
  const { services, send, now } = start({}, { ...progress, isBorrowedDevice: true });
  await send(byPhone, code, save);
  expect(services.signIn).toHaveBeenCalledWith(expect.objectContaining({ isRemembered: false }));
  expect(now().output.isBorrowedDevice).toBe(true);
});

it('names an unknown phone, but treats an unknown mailbox exactly as a known one', async () => {
  const unknown = start({ requestCode: refuse('notFound', { reason: 'userNotFound' }) });
  await unknown.send(byPhone);
  expect(unknown.now().value).toBe('unknownPhone');

  const known = start();
  await unknown.send('USE_EMAIL', byEmail);
  await known.send('USE_EMAIL', byEmail);
  const [seen, usual] = [unknown, known].map(({ now }) => now().children.codeConfirmation.getSnapshot());
  expect([seen.value, seen.context]).toEqual([usual.value, usual.context]);
});

it("waits for as long as the server says, even where that is past the first timer's end", async () => {
  const { services, send } = start({ confirmCode: refuse('invalid', { attemptsLeft: 0, retryAfterSeconds: 600 }) });
  await send(byPhone, code);
  await vi.advanceTimersByTimeAsync(599_000);
  await send('RESEND_CODE');
  expect(services.requestCode).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1000);
  await send('RESEND_CODE');
  expect(services.requestCode).toHaveBeenCalledTimes(2);
});

it('goes back to the way of signing in that was left', async () => {
  const { send, now } = start();
  await send(byPhone, 'BACK_TO_LOGIN');
  expect(now().output).toEqual({ next: 'login', progress });
});

it('leads to the password of the restored phone when the automatic sign-in fails', async () => {
  const { services, send, now } = start({ signIn: refuse('timeout') });
  await send(byPhone, code, save, 'BACK_TO_LOGIN');
  expect(services.savePassword).toHaveBeenCalledTimes(1);
  expect(now().output).toEqual({ next: 'login', progress: { ...progress, phone: byPhone.phone, method: 'password' } });
});

it('needs no second code after a reload at the new password', async () => {
  const before = start();
  await before.send('USE_EMAIL', byEmail, code);
  const { services, send, now } = start({}, progress, restoreStartOf(before.now()));
  await send(save);
  expect(services.requestCode).not.toHaveBeenCalled();
  expect(services.savePassword.mock.calls).toEqual([
    [{ login: 'anna@example.org', proof: 'proof', password: PASSWORD }],
  ]);
  expect(restoreStartOf(now())).toBeUndefined();
});
