import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { refuse, run } from '../testing/run-machine.ts';
import { createStaffSignInMachine } from './staff-sign-in-machine.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const challenge = { login: 'orlova@example.org', ticket: 'ticket', enrolment: { key: 'KEY', uri: 'otpauth://' } };
const password = { type: 'SUBMIT_PASSWORD', login: challenge.login, password: 'лиловый стетоскоп' };
const code = { type: 'SUBMIT_CODE', code: '042719' };

const start = (checkCode) => run(createStaffSignInMachine({ checkPassword: async () => challenge, checkCode }));

it('sends a code once on a double tap, and keeps no password', async () => {
  const checkCode = vi.fn<() => Promise<void>>(() => new Promise(() => {}));
  const { send, now } = start(checkCode);
  await send(password, code, code);
  expect(checkCode.mock.calls).toEqual([['ticket', '042719']]);
  expect(JSON.stringify(now().context)).not.toContain('лиловый');
});

it.each([
  ['invalid', 'code', challenge],
  ['offline', 'code', challenge],
  ['conflict', 'password', undefined],
])('after a failure of kind %s stands at the %s', async (kind, state, kept) => {
  const { send, now } = start(refuse(kind));
  await send(password, code);
  expect([now().value, now().context.challenge, now().context.failure.kind]).toEqual([state, kept, kind]);
});
