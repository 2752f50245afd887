import { operations } from '@medcabinet/api/contract';
import { reasonMessages } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { accounts } from '../auth/tables.ts';
import { solvedCaptcha } from '../testing/captcha.ts';
import { NOON, openClinic, userAt } from '../testing/clinic.ts';
import { consents } from './tables.ts';

const clinic = await openClinic();
const { visitor, services } = clinic;

const consent = { version: '2027-03', documents: ['Соглашение', 'Политика «Берёзки»'] };
const confirm = (phone, code, rest = { consent }) => visitor.call(operations.registerByCode, { phone, code, ...rest });
const exists = async (login) => (await visitor.read(operations.checkIdentity, { login })).exist;

async function receiveCode(phone, rest = {}) {
  await visitor.read(operations.registerByPhone, { phone, ...rest });
  return /\d{4}/.exec((await visitor.read(operations.demoOutbox))[0].text)[0];
}

const newcomer = async (phone) => userAt(clinic.origin, (await confirm(phone, await receiveCode(phone))).body.token);

test('the right code opens an empty account with no password, and records the consent', async () => {
  const patient = await newcomer('79005550001');
  expect(await patient.read(operations.profile)).toMatchObject({
    phone: '79005550001',
    first_name: null,
    sex: null,
    without_pass: true,
  });
  const recorded = await services.db
    .select({ version: consents.documentsVersion, documents: consents.documentTitles, at: consents.givenAt })
    .from(consents)
    .innerJoin(accounts, eq(accounts.id, consents.accountId))
    .where(eq(accounts.phone, '79005550001'));
  expect(recorded).toEqual([{ ...consent, at: NOON }]);
});

test('no account is opened without consent or with a wrong code, and the code survives both', async () => {
  const phone = '79005550002';
  const code = await receiveCode(phone);
  expect(await confirm(phone, code, {})).toMatchObject({
    status: 422,
    body: { errors: { consent: [expect.any(String)] } },
  });
  expect(await confirm(phone, code === '0000' ? '0001' : '0000')).toMatchObject({
    status: 401,
    body: { attempts_left: 4 },
  });
  expect(await exists(phone)).toBe(false);
  expect((await confirm(phone, code)).status).toBe(200);
});

test('a plain back end asks for no consent', async () => {
  services.settings.hasExtensions = false;
  onTestFinished(() => {
    services.settings.hasExtensions = true;
  });
  expect((await confirm('79005550003', await receiveCode('79005550003'), {})).status).toBe(200);
});

test('a code sent twice opens one account, and a repeat is told that it exists', async () => {
  const phone = '79005550004';
  const code = await receiveCode(phone);
  const outcomes = await Promise.all([confirm(phone, code), confirm(phone, code)]);
  expect(outcomes.filter(({ status }) => status === 200)).toHaveLength(1);
  expect((await confirm(phone, code)).body.message).toBe(reasonMessages.phoneAlreadyRegistered);
});

test.each(['79000000001', '+7 900 000-00-01', '89000000001'])('%s is taken', async (phone) => {
  const { body } = await visitor.call(operations.registerByPhone, { phone });
  expect(body.errors).toEqual({ phone: [reasonMessages.phoneAlreadyRegistered] });
});

test('half a number is named as such', async () => {
  const { body } = await visitor.call(operations.registerByPhone, { phone: '+7 900 12' });
  expect(body.errors.phone[0]).toContain('не хватает цифр');
});

test('a Kazakh number gets its code only past the captcha', async () => {
  const phone = '77011234567';
  expect((await visitor.call(operations.registerByPhone, { phone })).body.message).toBe(reasonMessages.captchaFailed);
  const code = await receiveCode(phone, { captcha_token: await solvedCaptcha(clinic.origin) });
  expect((await confirm(phone, code)).status).toBe(200);
});

test('the registration payload fills the profile and sets a password, once', async () => {
  const phone = '79005550005';
  const patient = await newcomer(phone);
  const password = 'тихий вечер у реки';
  const person = { first_name: 'Әлия', last_name: 'О’Нил', sex: 0, date_of_birth: '1969-12-31', country_code: 398 };
  const payload = { ...person, phone, email: 'aliya@example.org', password, password_confirmation: password };

  const wrong = { phone: '79000000001', email: '', sex: null, password_confirmation: 'другой' };
  const { body } = await patient.call(operations.register, { ...payload, ...wrong });
  expect(new Set(Object.keys(body.errors))).toEqual(new Set(Object.keys(wrong)));

  await patient.read(operations.register, payload);
  expect(await patient.read(operations.profile)).toMatchObject({ ...person, is_email_confirmed: false });
  expect((await visitor.call(operations.login, { login: phone, password })).status).toBe(200);
  expect((await patient.call(operations.register, payload)).status).toBe(409);
});
