import { createHmac } from 'node:crypto';
import { chatOperations, operations } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openChatSocket } from '../testing/clients.ts';
import { NOON, openClinic, PATIENTLY } from '../testing/clinic.ts';
import { endOverdueCalls, watchCalls } from './overdue-calls.ts';
import { callWarning, readCallSettings } from './settings.ts';
import { videoCalls } from './tables.ts';

const { startCall, joinCall, syncCall, endCall, currentCall, callEvents } = chatOperations;
const TURN = { TURN_URLS: 'turn:turn.example.org:3478', TURN_SECRET: 'shared' };

const clinic = await openClinic(TURN);
const { doctor, admin, services } = clinic;
const sweep = (startedAt = 0) => endOverdueCalls(services, startedAt);

async function ring() {
  const patient = await clinic.addPatient();
  const { id: chatId } = await patient.book();
  const dial = (user = doctor) => user.call(startCall, { chatId, seat: 'desk', isRecorded: false });
  const earlier = (await patient.chat(chatId)).length;
  const call = { chatId, callId: (await dial()).body.id };
  const end = (user, isLost = false) => user.read(endCall, { ...call, isLost });
  onTestFinished(async () => {
    const last = await doctor.read(currentCall);
    if (last) await doctor.read(endCall, { chatId: last.chatId, callId: last.id, isLost: false });
  });
  return {
    patient,
    call,
    dial,
    end,
    join: (user, seat) => user.read(joinCall, { ...call, seat }),
    sync: (user, seat, more = {}) => user.read(syncCall, { ...call, seat, isConnected: false, ...more }),
    lines: async () => (await patient.chat(chatId)).slice(earlier),
  };
}

const MISSED = { additionalPayload: expect.stringContaining('missed_call') };

test('signals pass between the two over the socket, and the call leaves its length in the chat', async () => {
  const { patient, call, join, sync, end, lines } = await ring();
  expect(await patient.read(currentCall)).toMatchObject({ status: 'ringing', doctorName: 'Елена Орлова', seat: null });
  await join(patient, 'phone');

  const socket = openChatSocket(clinic.origin, patient.token);
  onTestFinished(socket.close);
  const awaited = clinic.listeners.added + 2;
  const next = socket.start(callEvents);
  await vi.waitUntil(() => clinic.listeners.added >= awaited, PATIENTLY);
  await sync(doctor, 'desk', { signal: 'offer' });
  expect((await next()).body).toMatchObject({ status: 'answered', seat: 'phone', otherSignal: 'offer' });

  await sync(patient, 'phone', { signal: 'answer', isConnected: true });
  clinic.travel(125_000);
  expect(await sync(doctor, 'desk')).toMatchObject({ otherSignal: 'answer', seconds: 125 });
  await Promise.all([end(patient), end(doctor)]);
  expect(await lines()).toMatchObject([{ type: 'auto', text: 'Звонок завершён. Длительность: 2:05.' }]);
  expect(await services.db.select().from(videoCalls).where(eq(videoCalls.id, call.callId))).toMatchObject([
    { patientSignal: null, staffSignal: null },
  ]);
});

test('silence while the database was down does not end a call', async () => {
  const { patient, join } = await ring();
  await join(patient, 'phone');
  const watch = watchCalls(services);
  clinic.travel(120_000);
  const select = vi.spyOn(services.db, 'select').mockImplementationOnce(() => {
    throw new Error('No database');
  });
  await expect(watch().finally(() => select.mockRestore())).rejects.toThrow('No database');
  await watch();
  expect(await patient.read(currentCall)).toMatchObject({ status: 'answered' });
  clinic.travel(60_000);
  await watch();
  expect(await patient.read(currentCall)).toBeNull();
});

test('a call that rings out becomes the missed-call prompt exactly once, and cannot be answered', async () => {
  const { patient, join, end, lines } = await ring();
  clinic.travel(59_000);
  await sweep();
  expect(await lines()).toEqual([]);
  clinic.travel(1000);
  await Promise.all([sweep(), sweep(), end(doctor)]);
  expect(await join(patient, 'late')).toMatchObject({ status: 'ended', ending: 'missed' });
  expect(await lines()).toMatchObject([MISSED]);
});

test('a rejected call tells the doctor so, and offers the patient another time', async () => {
  const { patient, sync, end, lines } = await ring();
  await end(patient);
  expect((await sync(doctor, 'desk')).ending).toBe('rejected');
  expect(await lines()).toMatchObject([MISSED]);
});

test('closing the consultation stops the ringing, with no prompt', async () => {
  const { patient, call, lines } = await ring();
  await doctor.read(operations.deskCloseTask, { id: call.chatId });
  await sweep();
  expect(await patient.read(currentCall)).toBeNull();
  expect(await lines()).not.toContainEqual(expect.objectContaining(MISSED));
});

test('the page that joined last holds the call, and the other can only read', async () => {
  const { patient, join, sync } = await ring();
  await join(patient, 'first');
  await sync(patient, 'first', { signal: 'old' });
  await join(patient, 'second');
  expect((await sync(patient, 'first', { signal: 'older' })).seat).toBe('second');
  expect((await sync(doctor, 'desk')).otherSignal).toBeNull();
});

test('a closed tab drops the call after a minute, which a restart of the server does not use up', async () => {
  const { patient, join, sync, lines } = await ring();
  await join(patient, 'phone');
  await sync(patient, 'phone', { isConnected: true });
  clinic.travel(10_000);
  await sync(patient, 'phone');
  clinic.travel(60_000);
  await sync(doctor, 'desk');
  await sweep(NOON + 65_000);
  expect(await lines()).toEqual([]);
  await sweep();
  expect(await lines()).toMatchObject([{ text: 'Звонок прервался. Длительность: 0:10.' }]);
});

test('dialling twice rings once, and neither side can be in two calls', async () => {
  const { call, dial } = await ring();
  expect((await dial()).body.id).toBe(call.callId);
  expect(await dial(admin)).toMatchObject({ status: 409, body: { message: expect.stringContaining('разговаривает') } });
  const other = await (await clinic.addPatient()).book();
  const second = await doctor.call(startCall, { chatId: other.id, seat: 'desk', isRecorded: false });
  expect(second).toMatchObject({ status: 409, body: { message: expect.stringContaining('в другом звонке') } });
});

test('a patient is rung about one consultation at most thirty times in an hour', async () => {
  const { call, dial } = await ring();
  let { callId } = call;
  for (let count = 1; count < 30; count++) {
    await doctor.read(endCall, { ...call, callId, isLost: false });
    callId = (await dial()).body.id;
  }
  await doctor.read(endCall, { ...call, callId, isLost: false });
  expect((await dial()).status).toBe(429);
});

test('an admin can neither join a call, read its signals nor end it, and a stranger cannot name it', async () => {
  const { patient, call, join, sync, end } = await ring();
  await join(patient, 'phone');
  await sync(patient, 'phone', { signal: 'addresses' });
  expect(await join(admin, 'third')).toMatchObject({ seat: null, otherSignal: null, iceServers: [] });
  expect((await end(admin)).status).toBe('answered');

  const stranger = await clinic.addPatient();
  const own = await stranger.book();
  expect((await stranger.call(joinCall, { ...call, chatId: own.id, seat: 'x' })).status).toBe(404);
  expect(await stranger.read(currentCall)).toBeNull();
});

test('TURN credentials come only with an answered call, and last an hour', async () => {
  const { patient, call, join, end } = await ring();
  expect((await patient.read(currentCall)).iceServers).toEqual([]);
  const username = `${NOON / 1000 + 3600}:call-${call.callId}`;
  const credential = createHmac('sha1', 'shared').update(username).digest('base64');
  expect((await join(patient, 'phone')).iceServers).toEqual([{ urls: [TURN.TURN_URLS], username, credential }]);
  expect(await end(patient)).toMatchObject({ ending: 'failed', iceServers: [] });
});

test('without extensions there are no calls', async () => {
  const { patient, dial } = await ring();
  services.settings.hasExtensions = false;
  const statuses = [(await dial()).status, (await patient.call(currentCall)).status];
  services.settings.hasExtensions = true;
  expect(statuses).toEqual([404, 404]);
});

describe('settings', () => {
  test('name no server by default, of which production warns', () => {
    const calls = readCallSettings({});
    expect(calls).toEqual({ stunUrls: [], turn: undefined, isRelayOnly: false });
    const production = { mode: 'production', hasExtensions: true, calls };
    expect(callWarning(production)).toContain('TURN_URLS is not set');
    expect(callWarning({ ...production, calls: readCallSettings(TURN) })).toBe('');
    expect(callWarning({ ...production, mode: 'demo' })).toBe('');
  });

  test.each([
    [{ TURN_URLS: TURN.TURN_URLS }, 'TURN_SECRET is not'],
    [{ TURN_SECRET: 'shared' }, 'TURN_URLS is not'],
    [{ TURN_ONLY: 'on' }, 'TURN_URLS is not'],
    [{ ...TURN, TURN_URLS: 'turn://user:password@example.org' }, 'TURN_URLS must list'],
    [{ STUN_URLS: 'example.org' }, 'STUN_URLS must list'],
  ])('refuse %j', (env, message) => {
    expect(() => readCallSettings(env)).toThrow(message);
  });
});
