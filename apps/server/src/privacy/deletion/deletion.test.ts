import { chatOperations, operations } from '@medcabinet/api/contract';
import { eq, getTableColumns, getTableName } from 'drizzle-orm';
import { readdir } from 'node:fs/promises';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { attemptLimits } from '../../auth/attempt-limits.ts';
import { cardMembers, cards } from '../../cards/tables.ts';
import { seedAnalyses } from '../../demo/analyses.ts';
import { seedDemo } from '../../demo/seed.ts';
import { seedStudies } from '../../demo/studies.ts';
import { files } from '../../files/tables.ts';
import { grants } from '../../observers/tables.ts';
import { creditEntries } from '../../paid-booking/tables.ts';
import { payments } from '../../payments/tables.ts';
import { persons } from '../../profile/tables.ts';
import { tasks } from '../../tasks/tables.ts';
import { DAY_MS, NOON, openClinic, userAt } from '../../testing/clinic.ts';
import { sampleInputs } from '../../testing/samples.ts';
import { videoCalls } from '../../video/tables.ts';
import { register } from '../register/register.ts';
import { doomedFiles, keptPayments } from '../tables.ts';
import { removeDoomedFiles } from './doomed-files.ts';

const clinic = await openClinic();
const { anna, boris, doctor, admin, visitor, services } = clinic;
const { db } = services;

const storedKeys = async () =>
  (await readdir(clinic.filesFolder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);

const lastCodeTo = async (phone) =>
  /\d{4}/.exec((await visitor.read(operations.demoOutbox)).find(({ to }) => to === phone).text)[0];

async function deleteByCode(patient) {
  await patient.read(operations.requestDeletionCode);
  return patient.call(operations.deleteAccount, { code: await lastCodeTo(patient.phone) });
}

async function attach(user, chatId, name, content = 'Текст') {
  const file = await user.read(operations.uploadFile, { file: new File([content], name) });
  await user.read(chatOperations.sendMessage, { chatId, text: '', files: [file.id] });
  return file;
}

test('nothing is deleted without the right proof, and guesses are counted', async () => {
  expect((await boris.call(operations.deleteAccount, {})).status).toBe(422);
  expect((await boris.call(operations.deleteAccount, { password: '', code: '' })).status).toBe(422);
  await visitor.read(operations.sendCodeByPhone, { phone: '79000000002' });
  expect((await boris.call(operations.deleteAccount, { code: await lastCodeTo('79000000002') })).status).toBe(401);
  await boris.read(operations.requestDeletionCode);
  expect((await boris.call(operations.deleteAccount, { code: 'нет' })).body.attempts_left).toBe(4);

  for (let guess = 0; guess < attemptLimits.wrongOldPasswordsByAccount.max; guess++) {
    expect((await boris.call(operations.deleteAccount, { password: 'не тот' })).body.code).toBe('wrong_password');
  }
  expect((await boris.call(operations.deleteAccount, { password: 'demo-patient' })).status).toBe(429);
  expect((await boris.call(operations.profile)).status).toBe(200);
});

test("a member's booking goes back to the owner's card, and the phone's next user is no member", async () => {
  const [owner, member] = [await clinic.addPatient({ limit: 3 }), await clinic.addPatient()];
  await db.insert(cardMembers).values({ cardId: owner.cardId, phone: member.phone });
  const shared = (await member.read(operations.cards)).data.find(({ is_owner }) => !is_owner);
  await member.book({ card_client_id: shared.card_client_id });

  expect((await deleteByCode(member)).status).toBe(200);
  expect((await owner.read(operations.cards)).data).toMatchObject([{ used: 0, count_members: 0 }]);
  expect((await owner.read(operations.accessLog)).data).toMatchObject([{ role: 'cardMember' }]);
});

test('files that a failure leaves in the store are removed later', async () => {
  const patient = await clinic.addPatient();
  await patient.read(operations.uploadFile, { file: new File(['Текст'], 'выписка.txt') });
  const [{ key }] = await db.select().from(files).where(eq(files.accountId, patient.id));
  const removal = vi.spyOn(services.fileStore, 'remove').mockRejectedValue(new Error('The disk is away'));
  const faults = vi.spyOn(process.stderr, 'write').mockReturnValue(true);

  expect((await deleteByCode(patient)).status).toBe(200);
  await clinic.jobsDone();
  expect(await storedKeys()).toContain(key);

  for (const spy of [removal, faults]) spy.mockRestore();
  await removeDoomedFiles(services);
  expect(await storedKeys()).not.toContain(key);
  expect(await db.$count(doomedFiles)).toBe(0);
});

test(
  'the fully seeded patient leaves no trace, and everybody else keeps what is theirs',
  { timeout: 120_000 },
  async () => {
    await seedAnalyses(services);
    await seedStudies(services);
    await sampleInputs(clinic);
    await clinic.jobsDone();

    const booking = await anna.booking();
    const task = await anna.read(operations.createTask, booking);
    const picture = await sharp({ create: { width: 900, height: 900, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
    const fromDoctor = await attach(doctor, task.id, 'запись.png', picture);
    await anna.read(operations.sendAvatar, { avatar: new File([picture], 'я.png') });
    const paid = { accountId: anna.id, taskId: task.id, amount: 190_000, createdAt: NOON };
    const [payment] = await db
      .insert(payments)
      .values({ ...paid, key: 'k', status: 'paid', description: 'Терапевт', phone: '79000000001', checkedAt: NOON })
      .returning();
    await db.insert(creditEntries).values({ ...paid, kind: 'paid', paymentId: payment.id });

    const [mainCard] = await db.select().from(cards).where(eq(cards.number, '100020003001'));
    const member = await clinic.addPatient();
    await db.insert(cardMembers).values({ cardId: mainCard.id, phone: member.phone, email: 'anna@example.org' });
    const borisTask = await boris.book({ description: 'Спина' });
    const borisFile = await attach(doctor, borisTask.id, 'борису.txt');
    const clientId = (await boris.read(operations.profile)).id;
    await db.insert(grants).values({
      personId: clientId,
      observerId: anna.id,
      modules: ['MEDICAL_CARD'],
      phone: '79000000001',
      invitedAt: NOON,
    });
    await anna.read(operations.medcard, { clientId });

    expect(await anna.read(operations.deletionOutlook)).toMatchObject({
      dependants: expect.arrayContaining(['Миша Демидов']),
      unspent: 190_000,
      observedDiaries: 1,
    });
    const proof = { password: 'demo-patient' };
    expect((await anna.call(operations.deleteAccount, proof)).body.message).toMatch(/идёт звонок/);
    await db.update(videoCalls).set({ endedAt: NOON });

    const idsOf = async (table) =>
      (await db.select().from(table).where(eq(table.accountId, anna.id))).map(({ id }) => id);
    const herIds = { account: [anna.id], person: await idsOf(persons), task: await idsOf(tasks) };
    const socket = await clinic.listen(anna);
    await anna.read(operations.deleteAccount, proof);
    await clinic.jobsDone();
    // A restart must neither fail nor plant her again.
    await seedDemo(db, NOON + DAY_MS);

    const referents = { account: /^(account|author|patient|observer|reader)Id$/, person: /^personId$/, task: /askId$/ };
    const traces = [];
    for (const { table } of register.filter((entry) => getTableName(entry.table) !== 'demo_seed')) {
      const rows = await db.select().from(table);
      const text = /Демидов|Анна|Миша|79000000001|anna@example/.exec(JSON.stringify(rows));
      if (text) traces.push(`${getTableName(table)}: ${text[0]}`);
      for (const [kind, pattern] of Object.entries(referents)) {
        const columns = Object.keys(getTableColumns(table)).filter((name) => pattern.test(name));
        if (rows.some((row) => columns.some((name) => herIds[kind].includes(row[name]))))
          traces.push(getTableName(table));
      }
    }
    expect(traces).toEqual([]);
    const left = await db.select().from(files);
    expect((await storedKeys()).sort()).toEqual(left.map(({ key }) => key).sort());
    expect(left.map(({ name }) => name)).toEqual(['борису.txt']);
    expect((await fetch(clinic.origin + fromDoctor.preview)).status).toBe(404);
    expect(await db.select().from(keptPayments).where(eq(keptPayments.id, payment.id))).toMatchObject([
      { amount: 190_000, unspent: 190_000, purchase: 'consultation' },
    ]);

    expect([await socket.closeCode, (await anna.call(operations.profile)).status]).toEqual([4403, 401]);
    expect((await fetch(clinic.origin + borisFile.src)).status).toBe(200);
    expect(
      (await boris.read(operations.accessLog)).data.find(({ role }) => role === 'observer').readerName,
    ).toBeUndefined();
    const inherited = (await member.read(operations.cards)).data.find(({ id }) => id === mainCard.id);
    await member.read(operations.createTask, { ...booking, card_client_id: inherited.card_client_id });
    for (const list of [operations.deskTasks, operations.deskCards, operations.deskFeedback]) await admin.read(list);

    const phone = '79000000001';
    await visitor.read(operations.registerByPhone, { phone });
    const consent = { version: '1', documents: [] };
    const { token } = await visitor.read(operations.registerByCode, { phone, code: await lastCodeTo(phone), consent });
    for (const list of [operations.cards, operations.tasks, operations.accessLog]) {
      expect((await userAt(clinic.origin, token).read(list)).total).toBe(0);
    }
  },
);
