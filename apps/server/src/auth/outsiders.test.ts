import { chatOperations, healthEvents, healthPushes, operations as calls } from '@medcabinet/api/contract';
import { and, eq, getTableColumns, getTableName, sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { demoOutbox } from '../demo/tables.ts';
import { staff } from '../desk/tables.ts';
import { files } from '../files/tables.ts';
import { readOwner } from '../privacy/register/owner.ts';
import { register } from '../privacy/register/register.ts';
import { persons } from '../profile/tables.ts';
import { tasks } from '../tasks/tables.ts';
import { emitHealth, openHealthSocket } from '../testing/clients.ts';
import { NOON, openClinic, PATIENTLY } from '../testing/clinic.ts';
import { addObserver, addOutsiders } from '../testing/outsiders.ts';
import { sampleInputs, ways } from '../testing/samples.ts';
import { SAMPLE_CALL_ID } from '../testing/samples/video.ts';
import { videoCalls } from '../video/tables.ts';

const MARK = 'Тайна';

const clinic = await openClinic();
const { anna, doctor, origin, services } = clinic;
const { db, events } = services;
const samples = await sampleInputs(clinic);
const { id: annasDiary, phone } = await anna.read(calls.profile);
// Anybody may send a letter to her address, and some samples do.
const personalTables = register.filter(({ fate, table }) => fate === 'erased' && table !== demoOutbox);

/** Marks every Russian text of hers, in whatever table, but for the first name, which a member of her card is shown. */
async function markHerWords(owner) {
  for (const { table, rows } of personalTables) {
    for (const [name, column] of Object.entries(getTableColumns(table))) {
      if (column.columnType !== 'PgText' || column === persons.firstName) continue;
      const isRussian = sql`${column} ~ '[а-я]'`;
      await db
        .update(table)
        .set({ [name]: sql`${column} || ${` ${MARK}`}::text` })
        .where(and(rows(owner), isRussian));
    }
  }
}

async function readHerRows() {
  await clinic.jobsDone();
  const owner = await readOwner(db, anna.id);
  const found = {};
  for (const { table, rows } of personalTables) {
    const stored = await db.select().from(table).where(rows(owner));
    // Every doctor shares the nameless queue of waiting studies, and her access log records a look at it.
    const kept = stored.filter(({ subject }) => subject !== 'studyList');
    found[getTableName(table)] = new Set(kept.map((row) => JSON.stringify(row)));
  }
  return found;
}

await markHerWords(await readOwner(db, anna.id));
const outsiders = await addOutsiders(clinic);
const herFiles = (await db.select().from(files).where(eq(files.accountId, anna.id))).map(({ id }) => id);
const HERS = new RegExp(`${MARK}|${phone}|/files/(${herFiles.join('|')})\\?`);

/** A consultation of the outsider's own, with a call. */
async function addOwnTask(outsider) {
  const patient = outsider.role === 'patient' ? outsider : await clinic.addPatient();
  const { id } = await patient.book({ description: 'Насморк' });
  const staffId = outsider.role === 'patient' ? doctor.id : outsider.id;
  await db
    .update(tasks)
    .set({ specialistId: staffId, startsAt: NOON + id })
    .where(eq(tasks.id, id));
  const [sampleCall] = await db.select().from(videoCalls).where(eq(videoCalls.id, SAMPLE_CALL_ID));
  const call = { ...sampleCall, id: id + SAMPLE_CALL_ID, taskId: id, patientId: patient.id, staffId };
  await db.insert(videoCalls).values({ ...call, ending: 'missed', endedAt: NOON });
  return { taskId: id, callId: call.id, patient };
}

const statusAt = async (path, headers = {}) => (await fetch(origin + path, { method: 'HEAD', headers })).status;
const linkIn = (reply) => /\/files\/[^"]+/.exec(JSON.stringify(reply))[0];

test('her own replies carry the mark that the tests below look for', async () => {
  for (const id of ['profile', 'cards', 'tasks', 'task', 'birthmarkPhoto']) {
    expect(JSON.stringify(await anna.read(calls[id], samples[id]))).toMatch(HERS);
  }
});

describe.each(Object.entries(outsiders))('%s', (_, outsider) => {
  test('hears nothing of her chats and calls', async () => {
    const own = await addOwnTask(outsider);
    const socket = await clinic.listen(outsider);
    const awaited = clinic.listeners.added + 1;
    const nextCall = socket.start(chatOperations.callEvents);
    await vi.waitUntil(() => clinic.listeners.added >= awaited, PATIENTLY);

    await anna.say(samples.task.id, MARK);
    await doctor.say(samples.task.id, MARK);
    events.publish({ topic: 'call', callId: SAMPLE_CALL_ID, accountId: anna.id });
    // Events come in order, so had any of hers got through, it would be the first.
    await own.patient.say(own.taskId, 'Здравствуйте');
    events.publish({ topic: 'call', callId: own.callId, accountId: own.patient.id });
    expect([(await socket.next()).body.chatId, (await nextCall()).body.chatId]).toEqual([own.taskId, own.taskId]);
  });

  test(
    'makes every call with her ids, and with ids of their own around hers, and neither sees nor changes anything of hers',
    { timeout: 180_000 },
    async () => {
      const { taskId, patient } = await addOwnTask(outsider);
      const { id: personId } = await patient.read(calls.profile);
      const own = { diary: personId, ownDiary: personId, person: personId, task: taskId, card: outsider.cardClientId };
      const before = await readHerRows();
      const faults = [];

      for (const { name, declaration, send } of ways) {
        const { id, kind, access } = declaration;
        if (access === 'public' || kind === 'subscription') continue;
        const sample = samples[id];
        const swapped = Object.entries(access.owns ?? {}).flatMap(([field, resource]) =>
          own[resource] && access.roles.includes(outsider.role) ? [{ ...sample, [field]: own[resource] }] : [],
        );
        for (const input of [sample, ...swapped]) {
          const { status, body } = await send(clinic, input, (await clinic.signIn(outsider.id)).token);
          const readsHerRow = access.owns?.clientId === 'diary' && 'id' in input && status === 200;
          if (status >= 500 || (status === 401 && !body.code) || readsHerRow || HERS.test(JSON.stringify(body)))
            faults.push({ name, status, body });
        }
      }
      expect(faults).toEqual([]);
      expect(await readHerRows()).toEqual(before);
    },
  );

  test('opens no file of hers with a token or with a link to a file of their own', async () => {
    const { token, read } = await clinic.signIn(outsider.id);
    const ownLink = linkIn(await read(calls.uploadFile, samples.uploadFile));
    expect(await statusAt(ownLink)).toBe(200);
    for (const id of herFiles) {
      expect(await statusAt(`/files/${id}`, { authorization: `Bearer ${token}` })).toBe(410);
      expect(await statusAt(ownLink.replace(/\d+/, id))).toBe(410);
    }
  });
});

test("a card member's link to their own export cannot be turned to her diary", async () => {
  const member = await clinic.signIn(outsiders['a card member'].id);
  const { id: clientId } = await member.read(calls.profile);
  const link = linkIn(await member.read(calls.exportLink, { ...samples.exportLink, clientId }));
  expect([await statusAt(link), await statusAt(link.replace(/\d+/, annasDiary))]).toEqual([200, 410]);
});

test('a link that an observer was given ends with the grant', async () => {
  const observer = await addObserver(clinic);
  const link = linkIn(await observer.read(calls.birthmarkPhoto, samples.birthmarkPhoto));
  expect(await statusAt(link)).toBe(200);
  await observer.revoke();
  expect(await statusAt(link)).toBe(410);
});

test('a link that a specialist was given ends when they are switched off', async () => {
  const link = linkIn(await doctor.read(calls.deskStudy, samples.deskStudy));
  const setActive = (isActive) => db.update(staff).set({ isActive }).where(eq(staff.id, doctor.id));
  expect(await statusAt(link)).toBe(200);
  await setActive(false);
  onTestFinished(() => setActive(true).then(() => {}));
  expect(await statusAt(link)).toBe(410);
});

test('her diary pushes nothing to an outsider, even one who greeted it while still an observer', async () => {
  const observer = await addObserver(clinic);
  const listeners = [];
  for (const { id } of [observer, ...Object.values(outsiders), anna]) {
    const [socket, heard] = [openHealthSocket(origin), []];
    onTestFinished(() => void socket.close());
    for (const push of [healthPushes.change, healthPushes.popups]) socket.on(push, () => heard.push(push));
    await emitHealth(socket, healthEvents.hello, { clientId: annasDiary, token: (await clinic.signIn(id)).token });
    listeners.push({ socket, heard });
  }
  await observer.revoke();
  events.publish({ topic: 'popup', accountId: anna.id });
  events.publish({ topic: 'diary', personId: annasDiary, module: 'WEIGHT' });

  // She greeted last, so she is told last; a round trip then drains each of the other sockets.
  const hers = listeners.pop();
  await vi.waitUntil(() => hers.heard.length === 2, PATIENTLY);
  for (const { socket } of listeners) await emitHealth(socket, healthEvents.hello, {});
  expect(listeners.flatMap(({ heard }) => heard)).toEqual([]);
});
