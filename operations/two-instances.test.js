import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { chatOperations, healthEvents, healthPushes, operations } from '@medcabinet/api/contract';
import { failureMessages } from '@medcabinet/domain';
import { startServer } from '../scripts/servers/built-server.js';
import { startPostgres } from '../scripts/servers/postgres.js';
import { previewImport } from './cluster/import-job.js';
import { askHealth, subscribe, watchHealth } from './cluster/sockets.js';
import { ANNA, bookChat, BORIS, DOCTOR, signIn, until, userAt } from './cluster/user.js';
import { startWriters } from './cluster/writers.js';

const { chatEvents, callEvents, startCall, joinCall, syncCall, endCall } = chatOperations;

const sharedFolder = mkdtempSync(join(tmpdir(), 'medcabinet-instances-'));
const servers = [];
let postgres, one, other, boris, doctor, clientId, chatId;

before(async () => {
  postgres = await startPostgres();
  // Together, on an empty database: they have to take turns at the migrations and the demo.
  const settings = { DATABASE_URL: postgres.url, DATA_DIR: sharedFolder };
  await Promise.all([1, 2].map(async () => servers.push(await startServer(settings))));
  [one, other] = servers;
  [boris, doctor] = [await signIn(one, BORIS), await signIn(other, DOCTOR)];
  [clientId, chatId] = [(await boris.call(operations.profile)).id, await bookChat(boris)];
});

after(async () => {
  await Promise.all(servers.map((server) => server.dispose()));
  postgres?.dispose();
  rmSync(sharedFolder, { recursive: true });
});

const refusalOf = (call) =>
  call.then(
    () => undefined,
    (error) => error.refusal ?? Promise.reject(error),
  );

const PROBE = 'Слышно?';
const listen = (context, user, speaker) => subscribe(context, user, chatEvents, () => speaker.say(chatId, PROBE));
const textsOf = ({ heard }) => heard.flatMap(({ message }) => (message && message.text !== PROBE ? message.text : []));

test('a chat reaches both instances once and in order, with the longest message too', async (context) => {
  const sockets = [await listen(context, boris, doctor), await listen(context, doctor, boris)];
  const texts = ['Я'.repeat(10_000), ...Array.from({ length: 20 }, (_, turn) => `Сообщение ${turn}`)];
  for (const [turn, text] of texts.entries()) await (turn % 2 ? doctor : boris).say(chatId, text);
  for (const socket of sockets) {
    await until('the last message is heard', () => textsOf(socket).includes(texts.at(-1)));
    assert.deepEqual(textsOf(socket), texts);
  }
});

test('a call rings, passes long signals both ways and ends', async (context) => {
  const dial = async () => ({
    chatId,
    callId: (await doctor.call(startCall, { chatId, seat: 'desk', isRecorded: false })).id,
  });
  const dialAndHangUp = async () => doctor.call(endCall, { ...(await dial()), isLost: false });
  const phone = await subscribe(context, boris, callEvents, dialAndHangUp);
  const desk = await subscribe(context, doctor, callEvents, dialAndHangUp);
  const call = await dial();
  const hears = ({ heard }, field, value) =>
    until(`the call's ${field} changes`, () => heard.some((each) => each.id === call.callId && each[field] === value));

  await hears(phone, 'status', 'ringing');
  await boris.call(joinCall, { ...call, seat: 'phone' });
  await hears(desk, 'status', 'answered');
  const [offer, answer] = ['o', 'a'].map((letter) => letter.repeat(60_000));
  await doctor.call(syncCall, { ...call, seat: 'desk', signal: offer, isConnected: false });
  await hears(phone, 'otherSignal', offer);
  await boris.call(syncCall, { ...call, seat: 'phone', signal: answer, isConnected: true });
  await hears(desk, 'otherSignal', answer);
  await boris.call(endCall, { ...call, isLost: false });
  await hears(desk, 'ending', 'finished');
});

test('a dangerous reading changes the diary and raises a popup on the other instance', async (context) => {
  const { heard } = await watchHealth(context, userAt(other.url, boris.token), clientId);
  await askHealth(boris, healthEvents.metricStore.oxygen, { clientId, data: [{ value: 85 }] });
  await until('both pushes are heard', () => heard.length >= 2);
  assert.deepEqual(new Set(heard.map(([name]) => name)), new Set([healthPushes.change, healthPushes.popups]));
});

test('wrong passwords are counted together', async () => {
  const login = 'admin@example.org';
  const guess = async (server, password) => (await refusalOf(signIn(server, { login, password })))?.status;
  for (let turn = 0; turn < 20; turn++) assert.equal(await guess(servers[turn % 2], 'not-the-password'), 401);
  for (const server of servers) assert.equal(await guess(server, DOCTOR.password), 429);
});

test('signing out on one instance closes both sockets on the other', async (context) => {
  const here = await signIn(one, BORIS);
  const there = userAt(other.url, here.token);
  const [chat, health] = [await listen(context, there, doctor), await watchHealth(context, there, clientId)];
  await here.call(operations.logout);
  await until('the sockets close', () => chat.closeCode && health.closeReason);
  assert.deepEqual([chat.closeCode, health.closeReason], [4403, 'io server disconnect']);
  assert.equal((await refusalOf(there.call(operations.profile))).status, 401);
});

test('a slot that is booked through both at once goes to one patient', async () => {
  const rivals = [boris, await signIn(other, ANNA)];
  for (let race = 0; race < 10; race++) {
    const [first, second] = await Promise.all(rivals.map((rival) => rival.booking()));
    const requests = [first, { ...second, slot_id: first.slot_id }];
    const refusals = await Promise.all(
      rivals.map((rival, place) => refusalOf(rival.call(operations.createTask, requests[place]))),
    );
    assert.deepEqual(
      refusals.flatMap((each) => each?.code ?? []),
      ['slot_taken'],
    );
  }
});

test('both outlive a restart and a crash of the database, and lose no acknowledged write', async (context) => {
  const writers = await startWriters(context, boris);
  const unavailable = { status: 503, message: failureMessages.unavailable };
  for (const mode of ['fast', 'immediate']) {
    await writers.progress();
    const there = userAt(other.url, boris.token);
    const [chat, health] = [await listen(context, there, boris), await watchHealth(context, there, clientId)];
    await postgres.stop(mode);
    assert.deepEqual(await refusalOf(boris.call(operations.profile)), unavailable);
    assert.deepEqual(await refusalOf(doctor.say(chatId, 'Не дойдёт')), unavailable);
    assert.deepEqual(await refusalOf(askHealth(there, healthEvents.hello, { clientId })), unavailable);
    await postgres.startAgain();

    // Closed in the ways after which a client comes back and reads what it missed.
    await until('the sockets close', () => chat.closeCode && health.closeReason);
    assert.deepEqual([chat.closeCode, health.closeReason], [1013, 'transport close']);
  }
  await writers.progress();
  await writers.stopAndCheck();

  const socket = await listen(context, doctor, boris);
  await boris.say(chatId, 'Снова на связи');
  await until('events pass again', () => textsOf(socket).includes('Снова на связи'));
  const job = await previewImport(boris);
  await job.store();
  await job.checkStored();
});
