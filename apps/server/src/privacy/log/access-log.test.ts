import { chatOperations, operations } from '@medcabinet/api/contract';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cardMembers } from '../../cards/tables.ts';
import { grants } from '../../observers/tables.ts';
import { callHealth } from '../../testing/clients.ts';
import { DAY_MS, NOON, openClinic } from '../../testing/clinic.ts';
import { ways } from '../../testing/samples.ts';
import { accessRecords } from '../tables.ts';
import { namedSightings, replySightings } from './call-sightings.ts';

const clinic = await openClinic();
const { anna, boris, doctor, admin, services } = clinic;
const { db } = services;

const ecgList = ways.find(({ declaration }) => declaration.id === 'ecg/list').declaration;
const logOf = async (user, input) => (await user.read(operations.accessLog, input)).data;
const summaryOf = async (user) => (await logOf(user)).map(({ role, subject }) => `${role} ${subject}`).sort();
const personOf = async (user) => (await user.read(operations.profile)).id;

describe('the contract', () => {
  /** Calls open to staff whose replies hold nothing of any patient. */
  const ABOUT_THE_CLINIC =
    `logout uploadFile deskMember deskChangePassword deskBlockCard deskPromotions deskSavePromotion
    deskServices deskSaveService deskTariffs deskSaveTariff deskSchedule deskSaveSchedule deskAreas deskSaveArea
    deskStaff deskSaveStaff deskResetSecondFactor`.split(/\s+/);

  const isLogged = ({ id, access }) =>
    id in replySightings || Object.values(access.owns ?? {}).some((resource) => namedSightings[resource]);
  const unlogged = (declarations) =>
    declarations.filter((each) => each.access.roles?.some((role) => role !== 'patient') && !isLogged(each));

  test('has no call for staff that shows a patient without a record', () => {
    const ids = unlogged(ways.map(({ declaration }) => declaration)).map(({ id }) => id);
    expect(new Set(ids)).toEqual(new Set(ABOUT_THE_CLINIC));
  });

  test('would notice a planted one', () => {
    expect(unlogged([{ ...operations.deskTasks, id: 'planted' }])).toHaveLength(1);
  });
});

test('staff are recorded over HTTP, GraphQL and a file link, and the patient herself is not', async () => {
  const patient = await clinic.addPatient();
  const { id } = await patient.book();
  const file = await patient.read(operations.uploadFile, { file: new File(['Жалобы'], 'жалобы.txt') });
  await patient.read(chatOperations.sendMessage, { chatId: id, text: 'Вот', files: [file.id] });
  await fetch(clinic.origin + file.src).then((reply) => reply.text());
  expect(await logOf(patient)).toEqual([]);

  await admin.read(operations.deskTasks);
  await doctor.read(operations.deskTask, { id });
  const { src } = (await doctor.chat(id)).at(-1).files[0];
  expect(await (await fetch(clinic.origin + src)).text()).toBe('Жалобы');
  expect((await doctor.call(operations.deskDiary, { id })).status).toBe(403);

  expect(await summaryOf(patient)).toEqual(['admin taskList', 'specialist chat', 'specialist file', 'specialist task']);
  expect((await logOf(patient))[0]).toMatchObject({
    readerName: 'Елена Орлова',
    personName: 'Пётр Тестов',
    taskId: id,
  });
  for (const reader of ['', `reader=${admin.id}&`]) {
    expect((await fetch(clinic.origin + src.replace(/reader=\d+&/, reader))).status).toBe(410);
  }
});

test('a message pushed to the desk is recorded', async () => {
  const patient = await clinic.addPatient();
  const { id } = await patient.book();
  const socket = await clinic.listen(admin);
  await patient.say(id, 'Здравствуйте');
  expect((await socket.next()).body.kind).toBe('message');
  expect(await summaryOf(patient)).toEqual(['admin chat']);
});

test('an observer is recorded by module, with a day of repeats in one record that costs one write a minute', async () => {
  const patient = await clinic.addPatient();
  const clientId = await personOf(patient);
  await db
    .insert(grants)
    .values({ personId: clientId, observerId: boris.id, modules: ['ECG'], phone: '1', invitedAt: NOON });
  const look = async () =>
    expect((await callHealth(clinic.origin, ecgList, { clientId, uniqueId: '1' }, boris.token)).status).toBe(200);
  await look();
  const inserts = vi.spyOn(db, 'insert');
  onTestFinished(() => inserts.mockRestore());
  await look();
  expect(inserts).not.toHaveBeenCalled();

  clinic.travel(600_000);
  await look();
  expect((await boris.call(operations.medcard, { clientId })).status).toBe(404);
  const record = { readerName: 'Борис Примеров', role: 'observer', subject: 'ECG', firstAt: NOON / 1000 };
  expect(await logOf(patient)).toMatchObject([{ ...record, lastAt: NOON / 1000 + 600 }]);

  clinic.travel(DAY_MS);
  await look();
  expect(await logOf(patient)).toHaveLength(2);
});

test('the holders of a card are recorded without the names of their accounts', async () => {
  const [owner, member] = [await clinic.addPatient(), await clinic.addPatient()];
  await db.insert(cardMembers).values({ cardId: owner.cardId, phone: member.phone });
  await member.read(operations.cards);
  await owner.read(operations.cards);
  expect([await summaryOf(owner), await summaryOf(member)]).toEqual([['cardMember card'], ['cardOwner card']]);
  expect((await logOf(owner))[0].readerName).toBeUndefined();
});

test('the log comes in pages that a new record does not shift', async () => {
  const patient = await clinic.addPatient();
  const record = { personId: await personOf(patient), role: 'analyser', subject: 'study', firstAt: NOON, lastAt: NOON };
  await db.insert(accessRecords).values(Array.from({ length: 25 }, (_, at) => ({ ...record, foldKey: `page ${at}` })));
  const first = await logOf(patient);
  await db.insert(accessRecords).values({ ...record, foldKey: 'newer' });
  const second = await logOf(patient, { before: first.at(-1).id });
  expect([first.length, new Set([...first, ...second].map(({ id }) => id)).size]).toEqual([20, 25]);
});

test('consents are listed with their times, and go when withdrawn', async () => {
  const { id } = await anna.book();
  await anna.read(operations.giveDiaryConsent, { id, executor_id: doctor.id });
  const invitation = { clientId: await personOf(anna), phone: '79000000002', modules: ['PULSE'] };
  const grant = await anna.read(operations.inviteObserver, invitation);
  expect((await anna.read(operations.consents)).data).toMatchObject([
    { kind: 'registration', version: 'демо-1', documents: { length: 2 } },
    { kind: 'doctor', id, recipient: 'Елена Орлова', givenAt: NOON / 1000 },
    { kind: 'observer', id: grant.id, modules: ['PULSE'], givenAt: NOON / 1000 },
  ]);

  await anna.read(operations.withdrawDiaryConsent, { id });
  await anna.read(operations.endGrant, { id: grant.id });
  expect((await anna.read(operations.consents)).total).toBe(1);
});
