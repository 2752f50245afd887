import { operations as calls } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { TOTP, URI } from 'otpauth';
import { expect, onTestFinished, test, vi } from 'vitest';
import { digestOf } from '../auth/secrets.ts';
import { openSession } from '../auth/sessions.ts';
import { accounts } from '../auth/tables.ts';
import { log } from '../monitoring/log.ts';
import { createServer } from '../server.ts';
import { signInLinks } from '../single-use-tokens/tables.ts';
import { DAY_MS, NOON, openClinic, userAt } from '../testing/clinic.ts';
import { enrolStaff } from '../testing/enrol-staff.ts';
import { STAFF_PASSWORD, staffDraft } from '../testing/samples/staff.ts';
import { openKey, sealKey } from './sealed-key.ts';
import { secondFactors, signInChallenges } from './tables.ts';
import { stepOf } from './totp.ts';

const clinic = await openClinic({ STAFF_SECOND_FACTOR: 'on', PUBLIC_ORIGIN: 'https://cabinet.example.org' });
const { admin, visitor, services, origin } = clinic;
const { db } = services;
const STEP_MS = 30_000;
/** Of the wrong length, so never right by chance. */
const WRONG = '00000';
let hired = 0;

async function hire() {
  const draft = { ...staffDraft, email: `member${++hired}@example.org` };
  const { id } = await admin.read(calls.deskSaveStaff, { ...draft, password: STAFF_PASSWORD });
  const credentials = { login: draft.email, password: STAFF_PASSWORD };
  return {
    id,
    credentials,
    begin: () => visitor.read(calls.deskSignIn, credentials),
    change: (changes) => admin.read(calls.deskSaveStaff, { ...draft, staff_id: id, ...changes }),
  };
}

async function hireAndEnrol() {
  const member = await hire();
  return { ...member, ...(await enrolStaff(origin, member.credentials, services.now)) };
}

const confirm = ({ ticket }, code, at = visitor) => at.call(calls.deskConfirmSignIn, { ticket, code });
const statusOf = async (outcome) => (await outcome).status;
const codeOf = ({ enrolment }) => new TOTP({ secret: enrolment.key }).generate({ timestamp: services.now() });

test('codes are those of RFC 6238, one step early or late at most', () => {
  const key = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
  const steps = [-2, -1, 0, 1, 2].map((drift) => stepOf(key, '081804', 1_111_111_109_000 + drift * STEP_MS));
  expect(steps).toEqual([undefined, 37_037_036, 37_037_036, 37_037_036, undefined]);
  expect(['', 'яяяяяя', '08180٤'].map((code) => stepOf(key, code, NOON))).toEqual([undefined, undefined, undefined]);
});

test('a password gives a key and a ticket that opens nothing; the first code enrols and signs in', async () => {
  const { id, begin, credentials } = await hire();
  const isEnrolled = async () => (await admin.read(calls.deskStaff)).data.find((row) => row.id === id).hasSecondFactor;
  const first = await begin();
  expect(Object.keys(first)).toEqual(['ticket', 'enrolment']);
  const scanned = URI.parse(first.enrolment.uri);
  expect(scanned).toMatchObject({ issuer: 'cabinet.example.org', label: credentials.login, digits: 6, period: 30 });
  expect(scanned.secret.base32).toBe(first.enrolment.key);
  expect(await statusOf(userAt(origin, first.ticket).call(calls.deskMember))).toBe(401);
  expect([await statusOf(confirm(first, WRONG)), await isEnrolled()]).toEqual([422, false]);

  const { token } = (await confirm(first, codeOf(first).replace(/^.../, '$& '))).body;
  expect([(await userAt(origin, token).read(calls.deskMember)).id, await isEnrolled()]).toEqual([id, true]);
  expect(Object.keys(await begin())).toEqual(['ticket']);
});

test('a key that was shown and not confirmed is worth nothing after the next sign-in', async () => {
  const { begin } = await hire();
  const [first, second] = [await begin(), await begin()];
  expect(second.enrolment.key).not.toBe(first.enrolment.key);
  expect(await statusOf(confirm(first, codeOf(first)))).toBe(409);
});

test('a code works once, and so does a ticket, even sent twice at once', async () => {
  const { begin, codeIn } = await hireAndEnrol();
  const challenge = await begin();
  for (const ms of [0, -STEP_MS]) {
    expect((await confirm(challenge, codeIn(ms))).body.errors.code).toEqual([expect.stringMatching(/использован/)]);
  }
  const both = await Promise.all([1, 2].map(() => statusOf(confirm(challenge, codeIn(STEP_MS)))));
  expect(both.sort((a, b) => a - b)).toEqual([200, 409]);
});

test('five codes in 15 minutes is all, whatever the instance or the ticket', async () => {
  const { begin, codeIn } = await hireAndEnrol();
  const other = createServer(services);
  onTestFinished(() => other.close());
  const instances = [visitor, userAt(await other.listen({ host: '127.0.0.1', port: 0 }))];
  const challenge = await begin();
  const guesses = Array.from({ length: 8 }, (_, turn) => statusOf(confirm(challenge, WRONG, instances[turn % 2])));
  expect((await Promise.all(guesses)).filter((status) => status === 422)).toHaveLength(5);
  expect(await statusOf(confirm(await begin(), codeIn(STEP_MS)))).toBe(429);
  clinic.travel(15 * 60_000);
  expect(await statusOf(confirm(await begin(), codeIn(0)))).toBe(200);
});

test('thirty wrong codes close the day', async () => {
  const { begin, codeIn } = await hireAndEnrol();
  for (let round = 0; round < 6; round++) {
    const challenge = await begin();
    for (let guess = 0; guess < 5; guess++) expect(await statusOf(confirm(challenge, WRONG))).toBe(422);
    clinic.travel(15 * 60_000);
  }
  expect(await statusOf(confirm(await begin(), codeIn(0)))).toBe(429);
});

test.for([
  ['five minutes', () => clinic.travel(300_000)],
  ['a new password', ({ change }) => change({ password: 'сиреневый тонометр' })],
  ['switching the member off', ({ change }) => change({ isActive: false })],
  ['a reset', ({ id }) => admin.read(calls.deskResetSecondFactor, { staff_id: id })],
])('a ticket does not outlast %s', async ([, happen]) => {
  const member = await hireAndEnrol();
  const challenge = await member.begin();
  await happen(member);
  expect(await statusOf(confirm(challenge, member.codeIn(STEP_MS)))).toBe(409);
});

test('a new password leaves the factor in place', async () => {
  const { change, credentials } = await hireAndEnrol();
  const password = 'сиреневый тонометр';
  await change({ password });
  expect(Object.keys(await visitor.read(calls.deskSignIn, { ...credentials, password }))).toEqual(['ticket']);
});

test('no other way in gives a member of staff a token', async () => {
  const member = await hireAndEnrol();
  const phone = '79000007777';
  await db.update(accounts).set({ phone }).where(eq(accounts.id, member.id));
  const refused = { status: 400, body: { message: expect.stringContaining('/desk') } };
  const lastCode = async () => /\d{4,6}/.exec((await visitor.read(calls.demoOutbox))[0].text)[0];
  expect(await visitor.call(calls.login, member.credentials)).toMatchObject(refused);

  await visitor.read(calls.sendCodeByPhone, { phone });
  expect(await visitor.call(calls.loginByPhone, { phone, code: await lastCode() })).toMatchObject(refused);
  await visitor.read(calls.restoreByPhone, { phone });
  expect(await statusOf(visitor.call(calls.verifyRestoreCode, { login: phone, restore_code: await lastCode() }))).toBe(
    401,
  );

  expect(await statusOf(member.call(calls.createTemporaryToken))).toBe(403);
  await db
    .insert(signInLinks)
    .values({ sessionHash: digestOf(member.token), tokenHash: digestOf('planted'), expiresAt: NOON + DAY_MS });
  expect(await visitor.call(calls.loginByTemporaryToken, { token: 'planted' })).toMatchObject(refused);
});

test('a session from before the factor was required is dead, and one with it lasts 16 hours', async () => {
  const member = await hireAndEnrol();
  const earlier = { ...services, settings: { ...services.settings, requiresSecondFactor: false } };
  expect(await statusOf(userAt(origin, await openSession(earlier, member.id)).call(calls.deskMember))).toBe(401);
  clinic.travel(16 * 3_600_000 - 1);
  expect(await statusOf(member.call(calls.deskMember))).toBe(200);
  clinic.travel(1);
  expect(await statusOf(member.call(calls.deskMember))).toBe(401);
});

test('a patient needs no code, and is not let in at the desk', async () => {
  const credentials = { login: '79000000002', password: 'demo-patient' };
  const { token } = await visitor.read(calls.login, credentials);
  expect(await statusOf(userAt(origin, token).call(calls.profile))).toBe(200);
  expect(await statusOf(visitor.call(calls.deskSignIn, credentials))).toBe(400);
});

test("an admin resets another's factor, which signs them out, but never their own", async () => {
  const member = await hireAndEnrol();
  const { closeCode, next } = await clinic.listen(member);
  void next().catch(() => {});
  await admin.read(calls.deskResetSecondFactor, { staff_id: member.id });
  expect([await statusOf(member.call(calls.deskMember)), await closeCode]).toEqual([401, 4403]);
  expect((await enrolStaff(origin, member.credentials, services.now)).key).not.toBe(member.key);
  expect(await statusOf(admin.call(calls.deskResetSecondFactor, { staff_id: admin.id }))).toBe(409);
});

test('the database holds neither a key nor a ticket', async () => {
  const [member, offered] = [await hireAndEnrol(), await (await hire()).begin()];
  const stored = JSON.stringify([await db.select().from(secondFactors), await db.select().from(signInChallenges)]);
  expect([member.key, offered.enrolment.key, offered.ticket].filter((secret) => stored.includes(secret))).toEqual([]);
});

test('a key opens only for its member and under its SECRET_KEY; otherwise the member is told what to do', async () => {
  const { id, key, begin, codeIn } = await hireAndEnrol();
  const elsewhere = { db, settings: { secretKey: 'another installation' } };
  const sealedKey = await sealKey(elsewhere, id, key);
  expect([await openKey(elsewhere, id, sealedKey), await openKey(elsewhere, id + 1, sealedKey)]).toEqual([
    key,
    undefined,
  ]);
  await db.update(secondFactors).set({ sealedKey }).where(eq(secondFactors.staffId, id));
  expect((await confirm(await begin(), codeIn(STEP_MS))).body.message).toMatch(/Попросите администратора/);
});

test('the log names the account behind a sign-in, a wrong guess and a reset, and nothing that was typed', async () => {
  const { id: accountId, begin, credentials, codeIn } = await hireAndEnrol();
  const lines = vi.spyOn(log, 'info').mockReturnValue();
  onTestFinished(() => lines.mockRestore());
  await visitor.call(calls.deskSignIn, { ...credentials, password: 'mistyped' });
  const challenge = await begin();
  await confirm(challenge, WRONG);
  await confirm(challenge, codeIn(STEP_MS));
  await admin.read(calls.deskResetSecondFactor, { staff_id: accountId });
  expect(lines.mock.calls.filter(([, event]) => event !== 'request')).toEqual([
    [{ accountId }, 'wrong password'],
    [{ accountId }, 'wrong second factor'],
    [{ accountId, hasSecondFactor: true }, 'signed in'],
    [{ accountId, by: admin.id }, 'second factor reset'],
  ]);
});
