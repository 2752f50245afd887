import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { operations as calls } from '@medcabinet/api/contract';
import { eq, sql } from 'drizzle-orm';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { transact } from '../events/transact.ts';
import { readMailSettings } from '../mail/settings.ts';
import { createSmtpMail } from '../mail/smtp-mail.ts';
import { persons } from '../profile/tables.ts';
import { createGatewaySms } from '../sms/gateway-sms.ts';
import { readSmsSettings } from '../sms/settings.ts';
import { NOON, openClinic, PATIENTLY, wireDay } from '../testing/clinic.ts';
import { addRemindedPatient, remind, travelTo } from '../testing/reminders.ts';
import { plantStudy } from '../testing/studies.ts';
import { unreminded } from './appointments.ts';
import { scan, startReminders } from './chores.ts';
import { claim } from './claim.ts';
import { notices } from './tables.ts';
import { APPOINTMENT_REMINDERS } from './timing.ts';

const ORIGIN = 'https://cabinet.clinic-zdorovie.example.org';
const TWO_CYRILLIC_SEGMENTS = 134;
const clinic = await openClinic({ PUBLIC_ORIGIN: ORIGIN });
const { services, doctor } = clinic;
const { db } = services;

beforeEach(() => {
  const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => log.mockRestore();
});

/** A patient, a gateway and a mail server. Each of `plan` says how they treat the patient's next message. */
async function openReceivers(choices, plan = []) {
  const patient = await addRemindedPatient(clinic, choices);
  const received = [];
  function receive(message) {
    if (![patient.phone, patient.email].includes(message.to)) return 'accept';
    const treatment = plan.shift() ?? 'accept';
    if (treatment !== 'refuse') received.push(message);
    return treatment;
  }
  const gateway = createServer((request, response) => {
    void json(request).then((message) => {
      const treatment = receive(message);
      if (treatment === 'hangUp') response.destroy();
      else response.writeHead(treatment === 'refuse' ? 503 : 200).end();
    });
  });
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData(stream, { id, envelope }, done) {
      simpleParser(stream, (_, { subject, text }) => {
        const treatment = receive({ to: envelope.rcptTo[0].address, subject, text });
        if (treatment === 'hangUp') [...smtp.connections].find((connection) => connection.id === id).close();
        else done(treatment === 'refuse' ? Object.assign(new Error('Try later'), { responseCode: 451 }) : null);
      });
    },
  });
  await Promise.all([gateway, smtp].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  onTestFinished(() => {
    gateway.close().closeAllConnections();
    return new Promise((resolve) => smtp.close(resolve));
  });
  const env = {
    SMS_URL: `http://127.0.0.1:${gateway.address().port}`,
    SMS_BODY: '{"to":"{phone}","text":"{text}"}',
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    MAIL_FROM: 'no-reply@clinic.example',
  };
  /** It shares nothing with another but the database. */
  const newInstance = () => ({
    ...services,
    sms: createGatewaySms(readSmsSettings(env)),
    mail: createSmtpMail(readMailSettings(env)),
  });
  async function countAt(time) {
    travelTo(clinic, time);
    await Promise.all([remind(newInstance()), remind(newInstance())]);
    return received.length;
  }
  async function review() {
    const id = await plantStudy(services, patient.clientId, 'xray');
    await doctor.read(calls.deskReviewStudy, { id, isHealthy: false, comment: 'Есть затемнение' });
  }
  return { patient, received, newInstance, countAt, review };
}

test.each(['sms', 'mail'])('by %s, two instances send each kind once and with no health detail', async (by) => {
  const choices = { appointment: by, dose: by, result: by, reply: by };
  const { patient, received, countAt, review } = await openReceivers(choices);
  const slots = await patient.read(calls.availableSlots, { service_id: 1, consultation_date: wireDay(1) });
  const { id } = await patient.book({ slot_id: slots.data.find(({ timeStart }) => timeStart === '13:00').id });
  await patient.addCourse(['13:00']);
  await patient.addCourse(['12:55']);
  await doctor.say(id, 'Похоже на ангину');
  await review();
  await review();
  expect([await countAt('13:00'), await countAt('13:10')]).toEqual([4, 4]);

  for (const { to, subject = '', text } of received) {
    expect(to).toBe(by === 'sms' ? patient.phone : patient.email);
    expect(subject + text).not.toMatch(/лизин|ангин|горло|затемн|рентген|терапевт|орлов|пётр|тестов|xray|medic/i);
    expect(text).toMatch(/example\.org\/lk\/(health|tasks\/\d+)$/m);
    expect(text.includes(`${ORIGIN}/lk/profile/notifications`)).toBe(by === 'mail');
    expect(by === 'mail' || text.length <= TWO_CYRILLIC_SEGMENTS).toBe(true);
  }
});

test.each(['sms', 'mail'])('by %s, a refused message is tried again after a pause', async (result) => {
  const { countAt, review } = await openReceivers({ result }, ['refuse', 'refuse']);
  await review();
  await review();
  const counts = [];
  for (const time of ['12:02', '12:03', '12:04', '12:05', '14:00']) counts.push(await countAt(time));
  expect(counts).toEqual([0, 0, 0, 1, 1]);
});

test.each(['sms', 'mail'])('by %s, a message that was taken without an answer is not repeated', async (result) => {
  const { countAt, review } = await openReceivers({ result }, ['hangUp']);
  await review();
  expect([await countAt('12:02'), await countAt('13:00')]).toEqual([1, 1]);
});

test('a refused reminder is given up when its time has passed', async () => {
  const { patient, countAt } = await openReceivers({ dose: 'sms' }, ['refuse']);
  await patient.addCourse(['13:00']);
  expect([await countAt('13:00'), await countAt('13:30')]).toEqual([0, 0]);
});

test('a restart sends what was waiting, and repeats nothing', async () => {
  const { patient, received, newInstance, countAt, review } = await openReceivers({ dose: 'mail' });
  await patient.addCourse(['12:05']);
  await review();
  travelTo(clinic, '12:05');
  await scan(services);
  const stop = startReminders(newInstance());
  await vi.waitUntil(() => received.length === 2, PATIENTLY).finally(stop);
  expect(new Set(received.map(({ to }) => to))).toEqual(new Set([patient.phone, patient.email]));
  expect(await countAt('12:10')).toBe(2);
});

test('a crash between the claim and the gateway loses the message', async () => {
  const { patient, countAt, review } = await openReceivers({});
  await review();
  travelTo(clinic, '12:02');
  const [{ id }] = await db.select().from(notices).where(eq(notices.accountId, patient.id));
  expect(await transact(services, (transaction) => claim(transaction, id, patient.id))).toBeDefined();
  expect(await countAt('13:00')).toBe(0);
});

test('the scan for appointments finds the coming day by an index', async ({ annotate }) => {
  const count = Number(process.env.SCANNED_TASKS ?? 5000);
  const { id } = await clinic.addPatient();
  const [{ id: clientId }] = await db.select().from(persons).where(eq(persons.accountId, id));
  const start = new Date(NOON).toISOString();
  await db.execute(sql`
    insert into tasks (account_id, person_id, status, description, answers, starts_at, created_at)
    select ${id}, ${clientId}, 'new', '', '[]', ${start}::timestamptz + (1000 - n) * interval '5 min', '2026-01-01'
    from generate_series(1, ${count}::integer) n`);
  await db.execute(sql`analyze tasks`);
  for (const reminder of APPOINTMENT_REMINDERS) {
    const { rows } = await db.execute(sql`explain analyze ${unreminded(db, NOON, reminder).getSQL()}`);
    await annotate(`${reminder.name}: ${rows.at(-1)['QUERY PLAN']}`);
    expect(JSON.stringify(rows)).toMatch(/Scan (using|on) tasks_starts_?at_index/i);
    expect(JSON.stringify(rows)).not.toContain('Seq Scan on tasks');
  }
});
