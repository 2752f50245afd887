import { expect, it } from 'vitest';
import { patient } from '../fixtures/sample-data.ts';
import { clientAnswering, failureFrom, json, lostConnection } from '../testing/fake-back-end.ts';
import { changeEmail, changePhone, requestEmailChange, requestPhoneChange } from './contacts.ts';
import { revokeDevice } from './devices.ts';
import { addPassword, changePassword } from './passwords.ts';

const NEW_PHONE = '79161234567';

const backEnd = (write, read = () => json(patient)) =>
  clientAnswering(({ method }) => (method === 'GET' ? read() : write()));

const unauthorized = () => json({}, 401);
const profileWith = (fields) => json({ ...patient, ...fields });

it('takes a bare 401 for a wrong code or password while the session lives, and stays signed in', async () => {
  const { client, session } = backEnd(unauthorized);
  expect(await failureFrom(changePhone(client, NEW_PHONE, '0000'))).toMatchObject({ reason: 'wrongCode' });
  expect((await failureFrom(changePassword(client, 'old', 'new'))).fields).toEqual({ oldPassword: 'Неверный пароль' });
  expect(session.get().token).toBeDefined();
});

it('does not call a password wrong when it is the session that has ended', async () => {
  const { client, session } = backEnd(unauthorized, unauthorized);
  expect(await failureFrom(changePassword(client, 'old', 'new'))).toMatchObject({ kind: 'sessionExpired' });
  expect(session.get().token).toBeUndefined();
});

it.for([
  { write: (client) => changePhone(client, NEW_PHONE, '0427'), before: {}, after: { phone: NEW_PHONE } },
  {
    write: (client) => changeEmail(client, 'Anna@example.org', '0427'),
    before: { is_email_confirmed: false },
    after: {},
  },
  {
    write: (client) => addPassword(client, patient.phone, 'new'),
    before: { without_pass: true },
    after: { without_pass: false },
  },
])(
  'looks in the profile for a write whose reply was lost, and never repeats it (%#)',
  async ({ write, before, after }) => {
    const missed = backEnd(lostConnection, () => profileWith(before));
    expect((await failureFrom(write(missed.client))).kind).toMatch(/unreachable|offline/);

    const arrived = backEnd(lostConnection, () => profileWith(after));
    await write(arrived.client);
    expect(arrived.requests.map(({ method }) => method)).toEqual(['POST', 'GET']);
  },
);

it('skips the captcha for a Russian number only, and sends a domain as punycode', async () => {
  const { client, requests } = backEnd(() => json({}));
  await requestPhoneChange(client, NEW_PHONE);
  await requestPhoneChange(client, '77011234567', 'solved');
  await requestEmailChange(client, 'Ivan@почта.рф');
  expect(requests.map(({ body, headers }) => [body, client.config.headers.captchaSkip in headers])).toEqual([
    [{ phone: NEW_PHONE }, true],
    [{ phone: '77011234567', captcha_token: 'solved' }, false],
    [{ email: 'ivan@xn--80a1acny.xn--p1ai' }, false],
  ]);
});

it('counts a device that has already signed out as revoked', async () => {
  await expect(revokeDevice(backEnd(() => json({}, 404)).client, 24)).resolves.toBeUndefined();
});
