import { operations } from '@medcabinet/api/contract';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { attemptLimits } from '../auth/attempt-limits.ts';
import { solvedCaptcha } from '../testing/captcha.ts';
import { DAY_MS, NOON, openClinic, PATIENTLY, userAt } from '../testing/clinic.ts';
import { nameDevice } from './device-name.ts';

const clinic = await openClinic();
const { visitor, origin, services } = clinic;

const PASSWORD = 'липовый чай в пять';
const NEW_PASSWORD = 'ромашковый чай в шесть';
const WINDOWS =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

let phones = 79_160_000_000;
const freshPhone = () => String(phones++);
const statuses = (outcomes) => outcomes.map(({ status }) => status).sort((a, b) => a - b);
const isSignedIn = async (user) => (await user.call(operations.profile)).status === 200;
const login = (name, password, headers) => visitor.call(operations.login, { login: name, password }, headers);
const lastMessage = async (to) => (await visitor.read(operations.demoOutbox)).find((sent) => sent.to === to)?.text;
const lastCode = async (to) => /\d{4,}/.exec(await lastMessage(to))[0];

async function phoneCode(user, phone) {
  await user.read(operations.requestPhoneChange, { phone });
  return { phone, code: await lastCode(phone) };
}

async function setEmail(user, email, stored = email) {
  await user.read(operations.requestEmailChange, { email });
  await user.read(operations.changeEmail, { email, code: await lastCode(stored) });
}

async function patientWithPassword() {
  const patient = await clinic.addPatient();
  await patient.read(operations.addPassword, { phone: patient.phone, password: PASSWORD });
  return patient;
}

const changePassword = (user, old_password, new_password, new_password_confirm = new_password) =>
  user.call(operations.changePassword, { old_password, new_password, new_password_confirm });

async function openLink(user) {
  const { token } = await user.read(operations.createTemporaryToken);
  return async () => (await visitor.call(operations.loginByTemporaryToken, { token })).status;
}

describe('a new phone', () => {
  test('replaces the old one for signing in, and the old one is told without the new number', async () => {
    const patient = await patientWithPassword();
    const { phone, code } = await phoneCode(patient, freshPhone());
    expect(await patient.read(operations.profile)).toMatchObject({ phone: patient.phone });
    await patient.read(operations.changePhone, { phone: `8 ${phone.slice(1)}`, code });

    expect(await patient.read(operations.profile)).toMatchObject({ phone });
    expect([(await login(phone, PASSWORD)).status, (await login(patient.phone, PASSWORD)).status]).toEqual([200, 401]);
    const notice = await vi.waitUntil(() => lastMessage(patient.phone), PATIENTLY);
    expect(notice).toMatch(/Номер телефона в вашем личном кабинете изменён/);
    expect(notice).not.toContain(phone.slice(-7));
    expect((await patient.call(operations.changePhone, { phone, code })).status).toBe(200);
  });

  test('needs the right code, sent to that very number for that very account', async () => {
    const [patient, other] = [await clinic.addPatient(), await clinic.addPatient()];
    const { phone, code } = await phoneCode(patient, freshPhone());
    const refusals = [
      await patient.call(operations.changePhone, { phone, code: code === '0000' ? '0001' : '0000' }),
      await patient.call(operations.changePhone, { phone: freshPhone(), code }),
      await other.call(operations.changePhone, { phone, code }),
    ];
    expect(refusals.map(({ body }) => body.code)).toEqual(['wrong_code', 'code_expired', 'code_expired']);
    await patient.read(operations.changePhone, { phone, code });
  });

  test('outside Russia needs a captcha', async () => {
    const patient = await clinic.addPatient();
    const phone = '77011230001';
    expect((await patient.call(operations.requestPhoneChange, { phone })).body.code).toBe('captcha_failed');
    await patient.read(operations.requestPhoneChange, { phone, captcha_token: await solvedCaptcha(origin) });
    expect(await lastMessage(phone)).toMatch(/для смены телефона/);
  });

  test("is refused when malformed, one's own or another account's, and no SMS goes out", async () => {
    const [patient, other] = [await clinic.addPatient(), await clinic.addPatient()];
    const refusal = async (phone) =>
      (await patient.call(operations.requestPhoneChange, { phone })).body.errors.phone[0];
    expect(await refusal('+7 916')).toMatch(/^Неверный формат телефона/);
    expect(await refusal(patient.phone)).toBe('Это ваш текущий номер');
    expect(await refusal(other.phone)).toMatch(/привязан к другому аккаунту/);
    expect(await lastMessage(other.phone)).toBeUndefined();
  });

  test('goes to one of two accounts that confirm it at once, and the other is told why', async () => {
    const patients = [await clinic.addPatient(), await clinic.addPatient()];
    const phone = freshPhone();
    const inputs = [await phoneCode(patients[0], phone), await phoneCode(patients[1], phone)];
    const outcomes = await Promise.all(patients.map((each, index) => each.call(operations.changePhone, inputs[index])));
    expect(statuses(outcomes)).toEqual([200, 422]);
    expect(outcomes.find(({ status }) => status === 422).body.code).toBe('phone_already_linked');
  });

  test('kills the links and the codes of the old one, even for whoever takes that number next', async () => {
    const [patient, heir] = [await clinic.addPatient(), await clinic.addPatient()];
    await visitor.read(operations.sendCodeByPhone, { phone: patient.phone });
    const oldCode = await lastCode(patient.phone);
    const followLink = await openLink(patient);
    await patient.read(operations.changePhone, await phoneCode(patient, freshPhone()));
    await vi.waitUntil(async () => /изменён/.test(await lastMessage(patient.phone)), PATIENTLY);
    await heir.read(operations.changePhone, await phoneCode(heir, patient.phone));

    const { body } = await visitor.call(operations.loginByPhone, { phone: patient.phone, code: oldCode });
    expect([body.code, await followLink()]).toEqual(['code_expired', 401]);
  });

  test('cannot be used to ask without end who is a patient', async () => {
    const patient = await clinic.addPatient();
    const { max } = attemptLimits.contactChangesByAccount;
    const ask = () => patient.call(operations.requestPhoneChange, { phone: '79000000002' });
    expect(statuses(await Promise.all(Array.from({ length: max + 1 }, ask)))).toEqual([...Array(max).fill(422), 429]);
  });
});

describe('an e-mail address', () => {
  test('that was only typed becomes confirmed, in lower case and punycode', async () => {
    const patient = await clinic.addPatient();
    const email = 'ivan@xn--80a1acny.xn--p1ai';
    await patient.read(operations.updateProfile, { email });
    expect(await patient.read(operations.profile)).toMatchObject({ email, is_email_confirmed: false });
    await setEmail(patient, ' Ivan@Почта.рф ', email);
    expect(await patient.read(operations.profile)).toMatchObject({ email, is_email_confirmed: true });
  });

  test("is refused when it is another account's or not one address", async () => {
    const patient = await clinic.addPatient();
    const refusal = async (email) =>
      (await patient.call(operations.requestEmailChange, { email })).body.errors.email[0];
    expect(await refusal('Doctor@example.org')).toMatch(/привязан к другому аккаунту/);
    expect(await refusal('a@example.org\r\nBcc: b@example.org')).toBe('Неверный формат электронной почты');
  });

  test('changes even when the old mailbox refuses the notice', async () => {
    const patient = await clinic.addPatient();
    await setEmail(patient, 'old@example.org');
    const email = 'new@example.org';
    await patient.read(operations.requestEmailChange, { email });
    const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    const send = vi.spyOn(services.mail, 'send').mockRejectedValue(new Error('No such mailbox'));
    onTestFinished(() => void vi.restoreAllMocks());
    await patient.read(operations.changeEmail, { email, code: await lastCode(email) });

    expect(await patient.read(operations.profile)).toMatchObject({ email });
    expect(send.mock.calls).toMatchObject([[{ to: 'old@example.org', subject: expect.stringMatching(/изменён/) }]]);
    expect(log).toHaveBeenCalledOnce();
  });
});

describe('a password', () => {
  test('is created once, and never over an existing one', async () => {
    const patient = await clinic.addPatient();
    const add = (password, phone = patient.phone) => patient.call(operations.addPassword, { phone, password });
    expect((await add('qwerty123')).body.errors).toHaveProperty('password');
    expect((await add(PASSWORD, '79000000002')).body.errors).toHaveProperty('phone');
    expect(statuses(await Promise.all([add(PASSWORD), add(PASSWORD)]))).toEqual([200, 409]);
    expect((await add(NEW_PASSWORD)).status).toBe(409);
    expect((await login(patient.phone, PASSWORD)).status).toBe(200);
  });

  test('when changed ends the other sessions, their sockets and the sign-in links, but not this session', async () => {
    const patient = await patientWithPassword();
    const elsewhere = await clinic.signIn(patient.id);
    const socket = await clinic.listen(elsewhere);
    const followLink = await openLink(patient);
    expect((await changePassword(patient, PASSWORD, NEW_PASSWORD)).status).toBe(200);

    expect(await socket.closeCode).toBeGreaterThanOrEqual(4400);
    expect(await Promise.all([patient, elsewhere, clinic.anna].map(isSignedIn))).toEqual([true, false, true]);
    expect(await followLink()).toBe(401);
    expect((await login(patient.phone, PASSWORD)).status).toBe(401);
    expect((await login(patient.phone, NEW_PASSWORD)).status).toBe(200);
  });

  test('is refused under the field at fault, and nobody is signed out', async () => {
    const patient = await patientWithPassword();
    const elsewhere = await clinic.signIn(patient.id);
    const fault = async (...passwords) => Object.keys((await changePassword(patient, ...passwords)).body.errors);
    expect(await fault('не тот пароль', NEW_PASSWORD)).toEqual(['old_password']);
    expect(await fault(PASSWORD, NEW_PASSWORD, 'опечатка')).toEqual(['new_password_confirm']);
    for (const weak of ['семь 7.', 'password123', PASSWORD])
      expect(await fault(PASSWORD, weak)).toEqual(['new_password']);
    expect(await isSignedIn(elsewhere)).toBe(true);
  });

  test('cannot be changed for a while after many wrong old ones', async () => {
    const patient = await patientWithPassword();
    const { max, windowMs } = attemptLimits.wrongOldPasswordsByAccount;
    const guesses = Array.from({ length: max + 1 }, () => changePassword(patient, 'не тот пароль', NEW_PASSWORD));
    expect(statuses(await Promise.all(guesses))).toEqual([...Array(max).fill(422), 429]);
    expect((await changePassword(patient, PASSWORD, NEW_PASSWORD)).status).toBe(429);
    clinic.travel(windowMs);
    expect((await changePassword(patient, PASSWORD, NEW_PASSWORD)).status).toBe(200);
  });
});

describe('devices', () => {
  test('are listed with this one first, their names and their last use, until they expire', async () => {
    const patient = await patientWithPassword();
    const computer = userAt(origin, (await login(patient.phone, PASSWORD, { 'user-agent': WINDOWS })).body.token);
    clinic.travel(DAY_MS);
    await computer.read(operations.profile);
    clinic.travel(DAY_MS);
    const times = { signed_in_at: NOON / 1000, last_used_at: (NOON + DAY_MS) / 1000 };
    expect((await patient.read(operations.devices)).data).toMatchObject([
      { is_current: true, name: 'Неизвестное устройство' },
      { is_current: false, name: 'Компьютер с Windows', browser: 'Chrome', ...times },
    ]);

    clinic.travel(28 * DAY_MS);
    expect(await (await clinic.signIn(patient.id)).read(operations.devices)).toMatchObject({ total: 1 });
  });

  test('are cut off at once, one or all the others', async () => {
    const patient = await clinic.addPatient();
    const [first, second] = [await clinic.signIn(patient.id), await clinic.signIn(patient.id)];
    const sockets = [await clinic.listen(first), await clinic.listen(second)];
    const followLink = await openLink(first);
    const [{ id }] = (await first.read(operations.devices)).data;

    await patient.read(operations.revokeDevice, { id });
    expect(await sockets[0].closeCode).toBeGreaterThanOrEqual(4400);
    expect([await isSignedIn(first), await followLink(), await isSignedIn(second)]).toEqual([false, 401, true]);

    await patient.read(operations.revokeOtherDevices);
    expect(await sockets[1].closeCode).toBeGreaterThanOrEqual(4400);
    expect(await Promise.all([patient, second, clinic.anna].map(isSignedIn))).toEqual([true, false, true]);
  });

  test.for([
    [
      'Mozilla/5.0 (Linux; arm_64; Android 12; Redmi 9C) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/122.0.0.0 YaBrowser/24.4.5.87 Mobile Safari/537.36',
      { kind: 'mobile', name: 'Телефон на Android', browser: 'Яндекс Браузер' },
    ],
    [
      'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1',
      { kind: 'mobile', name: 'iPhone', browser: 'Safari' },
    ],
    [
      'Mozilla/5.0 (Macintosh; Intel Mac OS X 14.4; rv:125.0) Gecko/20100101 Firefox/125.0',
      { kind: 'computer', name: 'Компьютер Mac', browser: 'Firefox' },
    ],
    ['Call support at 555-0100/1.0 (x)', { kind: 'unknown', name: 'Неизвестное устройство' }],
    ['', { kind: 'unknown', name: 'Неизвестное устройство' }],
  ])('name %j in plain words', ([userAgent, expected]) => {
    expect(nameDevice(userAgent)).toEqual(expected);
  });
});
