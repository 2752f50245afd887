import { healthEvents, operations } from '@medcabinet/api/contract';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { emitHealth, openHealthSocket } from '../testing/clients.ts';
import { DAY_MS, openClinic, userAt } from '../testing/clinic.ts';
import { attemptLimits, countAttempt } from './attempt-limits.ts';
import { removeExpired } from './remove-expired.ts';
import { accounts, attemptCounters, codes, sessions } from './tables.ts';

const clinic = await openClinic();
const { visitor, anna, services } = clinic;
const { db } = services;

const login = (name, password) => visitor.call(operations.login, { login: name, password });
const askCode = (phone) => visitor.call(operations.sendCodeByPhone, { phone });
const enterCode = (phone, code) => visitor.call(operations.loginByPhone, { phone, code });
const wrong = (code) => (code === '0000' ? '0001' : '0000');
const statuses = (outcomes) => outcomes.map(({ status }) => status).sort((a, b) => a - b);
const together = (length, call) => Promise.all(Array.from({ length }, call));

async function receiveCode(phone) {
  expect(await askCode(phone)).toMatchObject({ status: 200, body: { retry_after: 300 } });
  const [{ to, text }] = await visitor.read(operations.demoOutbox);
  expect([to, text.match(/\d+/g)]).toEqual([phone, [expect.stringMatching(/^\d{4}$/)]]);
  return text.match(/\d+/)[0];
}

describe('a password', () => {
  test.each(['+7 900 000-00-01', '79000000001', '8 (900) 000-00-01', '9000000001'])('signs %s in', async (phone) => {
    const { body } = await login(phone, 'demo-patient');
    expect(await userAt(clinic.origin, body.token).read(operations.profile)).toMatchObject({ first_name: 'Анна' });
    expect(await visitor.read(operations.checkIdentity, { login: phone })).toEqual({ exist: true });
  });

  test('signs staff in by e-mail in any case', async () => {
    const { body } = await login(' Doctor@Example.org ', 'demo-staff');
    expect(await userAt(clinic.origin, body.token).read(operations.deskMember)).toMatchObject({ last_name: 'Орлова' });
  });

  test('is refused alike when it is wrong, unset or for nobody', async () => {
    const { phone } = await clinic.addPatient();
    for (const name of ['79000000001', phone, '79990000000', '']) {
      expect(await login(name, '')).toMatchObject({ status: 401, body: { code: 'wrong_credentials' } });
    }
  });

  test('is locked for a while after many wrong ones, however the login is spelt', async () => {
    const { max, windowMs } = attemptLimits.wrongPasswordsByLogin;
    const guesses = await together(max + 2, (_, index) => login(index % 2 ? '89000000002' : '+79000000002', 'guess'));
    expect(statuses(guesses)).toEqual([...Array(max).fill(401), 429, 429]);
    const locked = await login('79000000002', 'demo-patient');
    expect([locked.status, locked.headers.get('retry-after')]).toEqual([429, '900']);

    clinic.travel(windowMs);
    expect((await login('79000000002', 'demo-patient')).status).toBe(200);
  });

  test('is not locked by right ones that arrive together', async () => {
    expect(new Set(statuses(await together(30, () => login('admin@example.org', 'demo-staff'))))).toEqual(
      new Set([200]),
    );
  });
});

describe('a code', () => {
  test('works once, and the next may be asked for at once', async () => {
    const { phone } = await clinic.addPatient();
    const code = await receiveCode(phone);
    expect(statuses(await together(2, () => enterCode(phone, `#${code}`)))).toEqual([200, 401]);
    expect((await enterCode(phone, await receiveCode(phone))).status).toBe(200);
  });

  test('is not sent again for five minutes', async () => {
    const { phone } = await clinic.addPatient();
    expect(statuses(await together(3, () => askCode(phone)))).toEqual([200, 429, 429]);
    clinic.travel(100_000);
    const { body, headers } = await askCode(phone);
    expect([body.code, headers.get('retry-after')]).toEqual(['code_already_sent', '200']);
    clinic.travel(200_000);
    expect((await askCode(phone)).status).toBe(200);
  });

  test('allows five guesses, even when they arrive together', async () => {
    const { phone } = await clinic.addPatient();
    const code = await receiveCode(phone);
    const guesses = await together(8, () => enterCode(phone, wrong(code)));
    expect(guesses.map(({ body }) => `${body.code} ${body.attempts_left}`).sort((a, b) => a.localeCompare(b))).toEqual([
      ...Array(3).fill('code_expired 0'),
      ...[0, 1, 2, 3, 4].map((left) => `wrong_code ${left}`),
    ]);
    expect(await enterCode(phone, code)).toMatchObject({ status: 401, body: { code: 'code_expired' } });
  });

  test('cannot be guessed all day, five tries at a time', async () => {
    const { phone } = await clinic.addPatient();
    await together(attemptLimits.wrongCodesByPhone.max - 1, () => countAttempt(services, 'wrongCodesByPhone', phone));
    const code = await receiveCode(phone);
    expect((await enterCode(phone, wrong(code))).status).toBe(401);
    expect((await enterCode(phone, code)).status).toBe(429);
  });

  test('expires in ten minutes', async () => {
    const { phone } = await clinic.addPatient();
    const code = await receiveCode(phone);
    clinic.travel(600_000);
    expect((await enterCode(phone, code)).body).toMatchObject({ code: 'code_expired', attempts_left: 0 });
  });

  test('is not sent to an unknown or malformed number', async () => {
    expect(await askCode('79990000000')).toMatchObject({ status: 422, body: { code: 'phone_does_not_exist' } });
    expect((await askCode('7900')).body.errors).toEqual({
      phone: [expect.stringContaining('Неверный формат телефона')],
    });
    expect(await visitor.read(operations.checkIdentity, { login: '79990000000' })).toEqual({ exist: false });
  });

  test('that could not be delivered starts no wait', async () => {
    const { phone } = await clinic.addPatient();
    const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    onTestFinished(() => log.mockRestore());
    vi.spyOn(services.sms, 'send').mockRejectedValueOnce(new Error('The gateway is down'));
    expect(await askCode(phone)).toMatchObject({ status: 503, body: { code: 'code_request_failed' } });
    expect((await askCode(phone)).status).toBe(200);
  });
});

test.each([
  ['identityChecksByAddress', operations.checkIdentity, { login: '79000000001' }],
  ['codeRequestsByAddress', operations.sendCodeByPhone, { phone: '79000000001' }],
  ['signInsByAddress', operations.login, { login: '79000000001', password: 'demo-patient' }],
])('%s stops the attempt after the last one allowed', async (limit, operation, input) => {
  await db.delete(attemptCounters);
  onTestFinished(() => db.delete(attemptCounters).execute());
  await countAttempt(services, limit, '127.0.0.1');
  await db.update(attemptCounters).set({ count: attemptLimits[limit].max - 1 });
  expect((await visitor.call(operation, input)).status).toBe(200);
  expect(await visitor.call(operation, input)).toMatchObject({
    status: 429,
    body: { message: expect.stringContaining('Слишком много') },
  });
});

test('tokens, passwords and codes are stored only as hashes', async () => {
  const { phone, token } = await clinic.addPatient();
  await receiveCode(phone);
  expect(JSON.stringify(await db.select().from(sessions))).not.toContain(token);
  const [{ codeHash }] = await db.select().from(codes);
  const [{ passwordHash }] = await db.select().from(accounts).orderBy(accounts.id);
  expect([codeHash, passwordHash]).toEqual(Array(2).fill(expect.stringMatching(/^\$argon2id\$/)));
});

describe('a session', () => {
  async function connect(user) {
    const chat = await clinic.listen(user);
    const health = openHealthSocket(clinic.origin);
    const { id: clientId } = await user.read(operations.profile);
    await emitHealth(health, healthEvents.hello, { token: user.token, clientId });
    return () => Promise.all([chat.closeCode, new Promise((resolve) => health.once('disconnect', resolve))]);
  }

  test('ends with its sockets on sign-out, and leaves the other devices alone', async () => {
    const device = await clinic.signIn(anna.id);
    const ended = (await connect(device))();
    const other = await clinic.listen(anna);
    await device.read(operations.logout);

    expect(await ended).toEqual([4403, 'io server disconnect']);
    expect((await device.call(operations.profile)).status).toBe(401);
    await anna.book();
    expect((await other.next()).body.kind).toBe('task');
  });

  test('ends with its sockets after thirty days', async () => {
    const device = await clinic.signIn(anna.id);
    clinic.travel(30 * DAY_MS - 50);
    const ended = (await connect(device))();
    clinic.travel(50);
    expect(await ended).toEqual([4403, 'io server disconnect']);
    expect((await device.call(operations.profile)).status).toBe(401);
  });

  test('is swept away once it has expired, and not before', async () => {
    await removeExpired(services);
    expect((await anna.call(operations.profile)).status).toBe(200);
    clinic.travel(31 * DAY_MS);
    await removeExpired(services);
    expect([await db.$count(sessions), await db.$count(codes)]).toEqual([0, 0]);
  });
});
