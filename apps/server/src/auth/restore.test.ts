import { operations } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { solvedCaptcha } from '../testing/captcha.ts';
import { openClinic, PATIENTLY, userAt } from '../testing/clinic.ts';
import { attemptLimits, countAttempt } from './attempt-limits.ts';
import { guessableProblem } from './guessable-passwords.ts';
import { accounts } from './tables.ts';

const clinic = await openClinic();
const { visitor, services } = clinic;
const { db } = services;

const PASSWORD = ' липовый чай в пять ';
const EXPIRED = { status: 401, body: { code: 'code_expired' } };

const verify = (login, code) => visitor.call(operations.verifyRestoreCode, { login, restore_code: code });
const signIn = (login, password) => visitor.call(operations.login, { login, password });
const save = (login, token, password = PASSWORD, repeat = password) =>
  visitor.call(operations.restorePassword, { login, restore_token: token, password, password_confirmation: repeat });
const statuses = (outcomes) => outcomes.map(({ status }) => status).sort((a, b) => a - b);
const messagesTo = async (to) => (await visitor.read(operations.demoOutbox)).filter((each) => each.to === to);

const codeSentTo = (to) => vi.waitFor(async () => /\d{6}/.exec((await messagesTo(to))[0].text)[0], PATIENTLY);

async function patientWith(changes) {
  const patient = await clinic.addPatient();
  await db.update(accounts).set(changes).where(eq(accounts.id, patient.id));
  return { ...patient, ...changes };
}

async function earnToken(phone) {
  await visitor.read(operations.restoreByPhone, { phone });
  return (await verify(phone, await codeSentTo(phone))).body.restore_token;
}

describe('restore by phone', () => {
  test('sets the password as typed, once, and ends every session and link', async () => {
    const patient = await clinic.addPatient();
    const link = await patient.read(operations.createTemporaryToken);
    const token = await earnToken(patient.phone);

    expect(statuses(await Promise.all([save(patient.phone, token), save(patient.phone, token)]))).toEqual([200, 401]);
    expect((await signIn(patient.phone, PASSWORD)).status).toBe(200);
    expect((await signIn(patient.phone, PASSWORD.trim())).status).toBe(401);
    expect((await patient.call(operations.profile)).status).toBe(401);
    expect((await visitor.call(operations.loginByTemporaryToken, { token: link.token })).status).toBe(401);
  });

  test('lets in a patient who had locked her password by guessing', async () => {
    const { phone } = await clinic.addPatient();
    for (let guess = 0; guess < attemptLimits.wrongPasswordsByLogin.max; guess += 1) {
      await countAttempt(services, 'wrongPasswordsByLogin', phone);
    }
    expect((await signIn(phone, 'one more guess')).status).toBe(429);
    await save(phone, await earnToken(phone));
    expect((await signIn(phone, PASSWORD)).status).toBe(200);
  });

  test('says why a password is refused, and takes another without a new code', async () => {
    const { phone } = await clinic.addPatient();
    const token = await earnToken(phone);
    const errors = async (...passwords) => (await save(phone, token, ...passwords)).body.errors;
    expect(await errors('йцукенгш')).toEqual({ password: [expect.stringContaining('идущих подряд')] });
    expect(await errors(`8${phone.slice(1)}`)).toEqual({ password: [expect.stringContaining('номер телефона')] });
    expect(await errors('коротко')).toEqual({ password: [expect.stringContaining('8')] });
    expect(await errors(PASSWORD, 'другой')).toEqual({ password_confirmation: ['Пароли не совпадают'] });
    expect((await save(phone, token)).status).toBe(200);
  });

  test('gives a token that is good for one account and a quarter of an hour', async () => {
    const [{ phone }, other] = [await clinic.addPatient(), await clinic.addPatient()];
    const token = await earnToken(phone);
    await earnToken(other.phone);
    expect(await save(other.phone, token)).toMatchObject(EXPIRED);
    expect(await save(phone, 'made-up', phone)).toMatchObject(EXPIRED);
    clinic.travel(900_000);
    expect(await save(phone, token)).toMatchObject(EXPIRED);
  });

  test('takes no code that was sent for signing in', async () => {
    const { phone } = await clinic.addPatient();
    await visitor.read(operations.sendCodeByPhone, { phone });
    expect(await verify(phone, /\d{4}/.exec((await messagesTo(phone))[0].text)[0])).toMatchObject(EXPIRED);
  });

  test('names an unknown phone, and asks a foreign one for the captcha', async () => {
    const ask = (input) => visitor.call(operations.restoreByPhone, input);
    expect((await ask({ phone: '79990000000' })).body.code).toBe('phone_does_not_exist');
    const { phone } = await patientWith({ phone: '77015550101' });
    expect((await ask({ phone })).body.code).toBe('captcha_failed');
    expect((await ask({ phone, captcha_token: await solvedCaptcha(clinic.origin) })).status).toBe(200);
  });
});

describe('restore by e-mail', () => {
  const ask = (email) => visitor.call(operations.restoreByEmail, { email });

  test('takes the address in any spelling', async () => {
    const { email } = await patientWith({ email: 'ivan@xn--80a1acny.xn--p1ai' });
    await ask(' Ivan@Почта.рф ');
    const { body } = await verify('ivan@почта.рф', await codeSentTo(email));
    await save('IVAN@почта.рф', body.restore_token);
    expect((await signIn('Ivan@Почта.рф', PASSWORD)).status).toBe(200);
  });

  test("answers alike at every step for a patient's address and for any other, and writes only to the first", async () => {
    const { email } = await patientWith({ email: 'known@example.org' });
    const unconfirmed = await clinic.addPatient();
    await unconfirmed.read(operations.updateProfile, { email: 'unconfirmed@example.org' });

    async function replies(address) {
      const outcomes = [await ask(address), await ask(address)];
      for (let attempt = 0; attempt < 6; attempt += 1) outcomes.push(await verify(address, 'wrong'));
      outcomes.push(await save(address, 'made-up'), await visitor.call(operations.checkIdentity, { login: address }));
      return outcomes.map(({ status, body }) => [status, body.code ?? body, body.attempts_left]);
    }

    const usual = await replies(email);
    expect(usual.map(([status]) => status)).toEqual([200, 429, 401, 401, 401, 401, 401, 401, 401, 422]);
    expect(usual.slice(2, 8).map(([, , left]) => left)).toEqual([4, 3, 2, 1, 0, 0]);
    expect(await messagesTo(email)).toHaveLength(1);
    for (const other of ['nobody@example.org', 'unconfirmed@example.org', 'doctor@example.org']) {
      expect(await replies(other)).toEqual(usual);
      expect(await messagesTo(other)).toEqual([]);
    }
  });

  test('does not wait for the mail server, whose delay would tell who is a patient', async () => {
    const { email } = await patientWith({ email: 'slow@example.org' });
    const send = vi.spyOn(services.mail, 'send').mockReturnValue(new Promise(() => {}));
    onTestFinished(() => send.mockRestore());
    expect((await ask(email)).status).toBe(200);
    expect(send).toHaveBeenCalledTimes(1);
  });
});

describe('a sign-in link', () => {
  const makeLink = async (patient) => (await patient.read(operations.createTemporaryToken)).token;
  const open = (token) => visitor.call(operations.loginByTemporaryToken, { token });
  const DEAD = { status: 401, body: { code: 'link_expired' } };

  test("opens its maker's cabinet once, and is no session token itself", async () => {
    const token = await makeLink(clinic.anna);
    expect((await userAt(clinic.origin, token).call(operations.profile)).status).toBe(401);
    const outcomes = await Promise.all([open(token), open(token), open(token)]);
    expect(statuses(outcomes)).toEqual([200, 401, 401]);
    const device = userAt(clinic.origin, outcomes.find(({ status }) => status === 200).body.token);
    expect(await device.read(operations.profile)).toMatchObject({ first_name: 'Анна' });
  });

  test('dies with the next link, with its session and after five minutes', async () => {
    const patient = await clinic.addPatient();
    const [first, second] = [await makeLink(patient), await makeLink(patient)];
    expect(await open(first)).toMatchObject(DEAD);
    await patient.read(operations.logout);
    expect(await open(second)).toMatchObject(DEAD);

    const late = await makeLink(clinic.boris);
    clinic.travel(300_000);
    expect(await open(late)).toMatchObject(DEAD);
  });
});

describe('a new password', () => {
  const owner = { phone: '79161234870', email: 'anna.demidova@example.org' };

  test.each([
    ['password', 'распространён'],
    ['Qwerty123', 'распространён'],
    ['зфыыцщкв', 'распространён'],
    ['пароль123', 'распространён'],
    ['Gfhjkm2027!', 'распространён'],
    ['парольпароль', 'распространён'],
    ['Наташа1958', 'распространён'],
    ['1й2ц3у4к', 'распространён'],
    ['я тебя люблю', 'распространён'],
    ['йцукенгш', 'подряд'],
    ['ФЫВАПРОЛДЖ', 'подряд'],
    ['абвгдеёж', 'подряд'],
    ['0987654321', 'подряд'],
    ['яяяяяяяя', 'повторяющихся'],
    ['19581958', 'повторяющихся'],
    ['        ', 'повторяющихся'],
    ['8 (916) 123-48-70', 'телефона'],
    ['9161234870a', 'телефона'],
    ['Anna.Demidova', 'почты'],
    ['15031958', 'Дату'],
    ['15.03.1958', 'Дату'],
    ['1958-03-15', 'Дату'],
    ['03/15/1958', 'Дату'],
    ['15.03.58', 'Дату'],
    ['5.3.1958г.', 'Дату'],
    ['15 марта 1958', 'Дату'],
  ])('«%s» is refused with its reason', async (password, reason) => {
    expect(await guessableProblem(password, owner)).toContain(reason);
  });

  test.each([
    'липовый чай',
    'correct horse battery',
    'Әлия мен Алматы',
    'x7#Kp2vQ',
    'мой пароль от дачи',
    '79035550142',
    '47291638',
    'дача с 15.03.1958',
  ])('«%s» is taken', async (password) => expect(await guessableProblem(password, owner)).toBeUndefined());
});
