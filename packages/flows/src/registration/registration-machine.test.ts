import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { withResumedCode } from '../code-confirmation/sent-codes.ts';
import { refuse, run } from '../testing/run-machine.ts';
import { createCompletionMachine } from './completion-machine.ts';
import { createRegistrationMachine } from './registration-machine.ts';

const PHONE = '77011234567';
const someCode = { type: 'SUBMIT_CODE', code: '0042' };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function start(overrides = {}) {
  const services = {
    now: () => Date.now(),
    solveCaptcha: async () => 'solved',
    requestCode: vi.fn().mockResolvedValue({}),
    confirmCode: async () => 'token',
    ...overrides,
  };
  return { ...run(createRegistrationMachine(services), { phone: PHONE }), services };
}

it('sends no SMS before consent', async () => {
  const { services, send, now } = start();
  await send('RESEND_CODE', someCode);
  expect(services.requestCode).not.toHaveBeenCalled();
  await send('CONSENT', someCode);
  expect(services.requestCode).toHaveBeenCalledExactlyOnceWith(PHONE, 'solved');
  expect(now().output).toEqual({ next: 'completion', token: 'token' });
});

it('takes the same code after a reload, without another SMS', async () => {
  const before = start();
  await before.send('CONSENT');
  const { services, send, now } = start();
  await send(
    { type: 'RESUME', phone: PHONE, sentCodes: withResumedCode(before.now().context.sentCodes, PHONE) },
    someCode,
  );
  expect(services.requestCode).not.toHaveBeenCalled();
  expect(now().value).toBe('registered');
});

it.each(['requestCode', 'confirmCode'])('leads to the sign-in when %s finds the phone taken', async (service) => {
  const { send, now } = start({ [service]: refuse('invalid', { reason: 'phoneAlreadyRegistered' }) });
  await send('CONSENT', someCode);
  expect(now().value).toBe('phoneTaken');
});

const name = { lastName: 'О’Нил', firstName: 'Әлия', countryCode: '398' };

it('saves the first step alone when the rest is left for later', async () => {
  const save = vi.fn().mockResolvedValue({});
  const { send, now } = run(createCompletionMachine({ save }));
  await send({ type: 'NEXT', name }, 'LATER');
  expect(save).toHaveBeenCalledExactlyOnceWith(name);
  expect(now().status).toBe('done');
});

it.each([
  ['lastName', 'name'],
  ['email', { details: 'entering' }],
])('shows a refused %s on its own step', async (field, step) => {
  const { send, now } = run(createCompletionMachine({ save: refuse('invalid', { fields: { [field]: 'Нельзя' } }) }));
  await send({ type: 'NEXT', name }, { type: 'FINISH', details: { email: 'a@example.org' } });
  expect(now().value).toEqual(step);
  expect(now().context.failure.fields).toEqual({ [field]: 'Нельзя' });
});
