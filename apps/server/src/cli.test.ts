import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { chatOperations, healthEvents, operations } from '@medcabinet/api/contract';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { emitHealth, openChatSocket, openHealthSocket } from './testing/clients.ts';
import { PATIENTLY, userAt } from './testing/clinic.ts';
import { appleExport, appleRecord, zipOf } from './testing/apple-exports.ts';
import { buildCommandLine } from './testing/command-line.ts';
import { administer, createPostgresDatabase, postgresUrl } from './testing/database.ts';
import { dicomFile } from './testing/dicom-files.ts';
import { ecgCsv } from './testing/ecg-traces.ts';
import { enrolStaff } from './testing/enrol-staff.ts';
import { setUpFirstService } from './testing/first-service.ts';
import { labForms } from './testing/lab-forms.ts';
import { pdfWriters } from './testing/pdf-writers.ts';

const { folder, launch } = await buildCommandLine();

const refusal = (words) => ({ code: 1, stdout: '', stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)) });

async function signIn(origin) {
  const { token } = await userAt(origin).read(operations.login, {
    login: '+7 900 000-00-02',
    password: 'demo-patient',
  });
  return userAt(origin, token);
}

/** A port that is taken by something that hangs up on every caller. */
async function takePort() {
  const holder = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void holder.close());
  await once(holder, 'listening');
  return String(holder.address().port);
}

test('--help lists every command, and the settings', async () => {
  const source = await readFile(new URL('cli.ts', import.meta.url), 'utf8');
  const commands = [...source.matchAll(/(?:\[\s*|name === )'(\w[\w-]+)'(?=,\s*\{|\) await)/g)].map(([, name]) => name);
  const { code, stdout } = await launch({}, ['--help']).exited;
  expect([code, stdout]).toEqual([0, expect.stringMatching(/start.*DATA_DIR/s)]);
  expect(commands).toContain('inspect');
  expect(commands.filter((name) => !stdout.includes(`\n  ${name} `))).toEqual([]);
});

test('--version gives the version alone', async () => {
  const { version } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  expect(await launch({}, ['--version']).exited).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

describe('one line and no stack answer', () => {
  test('an unknown command', async () => {
    expect(await launch({}, ['serve']).exited).toEqual(refusal('Unknown command "serve"'));
  });

  test.each([
    [['create-admin'], 'Usage: medcabinet create-admin EMAIL'],
    [['backup', '--force'], 'Usage: medcabinet backup FILE'],
    [['import-content', 'missing.json'], 'nothing is changed. There is no such file'],
    [['sample-content', 'package.json'], 'It exists'],
    [['create-admin', 'nobody'], 'not an e-mail address'],
  ])('%j', async (words, cause) => {
    expect(await launch({}, words).exited).toEqual(refusal(cause));
  });

  test.each([
    [{ PORT: 'abc' }, 'PORT must be'],
    [{ PORT: '65536' }, 'PORT must be'],
    [{ MODE: 'prod' }, 'MODE must be demo or production'],
    [{ PUBLIC_ORIGIN: 'https://example.org/cabinet' }, 'PUBLIC_ORIGIN must look like'],
    [{ TRUSTED_PROXIES: '127.0.0.1, nginx' }, 'TRUSTED_PROXIES must list'],
    [{ EXTENSIONS: 'no' }, 'EXTENSIONS must be on or off'],
    [{ HOST: '0.0.0.0' }, 'ALLOW_REMOTE_DEMO=on'],
    [{ DATABASE_URL: 'mysql://db' }, 'DATABASE_URL must look like'],
    [{ CONFIG_FILE: 'missing.json' }, 'Cannot read CONFIG_FILE'],
    [{ CONFIG_FILE: 'dist/cli.js' }, 'Cannot read CONFIG_FILE'],
    [{ DATA_DIR: 'package.json/data' }, 'Cannot write to the data folder'],
  ])('%j', async (env, words) => {
    expect(await launch(env).exited).toEqual(refusal(words));
  });

  test('a taken port, before the data folder is touched', async () => {
    expect(await launch({ PORT: await takePort(), DATA_DIR: 'untouched' }).exited).toEqual(refusal('already in use'));
    expect(existsSync(join(folder, 'untouched'))).toBe(false);
  });

  test('an unreachable database, without its password', async () => {
    const outcome = await launch({ DATABASE_URL: `postgres://user:hunter2@127.0.0.1:${await takePort()}/db` }).exited;
    expect(outcome).toEqual(refusal('Cannot use the database'));
    expect(outcome.stderr).not.toContain('hunter2');
  });

  test('a damaged data folder', async () => {
    await mkdir(join(folder, 'damaged/database'), { recursive: true });
    await writeFile(join(folder, 'damaged/database/PG_VERSION'), 'damaged');
    expect(await launch({ DATA_DIR: 'damaged' }).exited).toEqual(refusal('Cannot open the database'));
  });
});

test('production names all that it lacks at once', async () => {
  const { code, stderr } = await launch({ MODE: 'production', PUBLIC_ORIGIN: 'http://example.org' }).exited;
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/DATABASE_URL.*PUBLIC_ORIGIN.*SECRET_KEY.*SMS_URL.*SMTP_URL.*supportPhone.*documents/s),
  ]);
});

test('the data folder admits one process, and keeps everything through a kill', { timeout: 180_000 }, async () => {
  const first = launch({});
  const before = await signIn(await first.origin());
  const task = await before.book();
  await before.say(task.id, 'До перезапуска');
  expect(await launch({}).exited).toEqual(refusal('in use by another medcabinet'));
  await first.stop('SIGKILL');

  const second = launch({}, ['start']);
  const origin = await second.origin();
  const after = userAt(origin, before.token);
  expect((await after.read(operations.tasks)).data).toEqual([task]);
  expect((await after.chat(task.id)).at(-1).text).toBe('До перезапуска');

  const chat = openChatSocket(origin, after.token);
  await chat.start(chatOperations.readChat, { chatId: task.id })();
  await emitHealth(openHealthSocket(origin), healthEvents.hello, {});
  await once(
    connect(Number(new URL(origin).port), '127.0.0.1').on('error', () => {}),
    'connect',
  );
  const { code, stdout, stderr } = await second.stop('SIGTERM');
  expect([code, stderr, await chat.closeCode]).toEqual([0, '', 1001]);
  expect(stdout).toMatch(/^.*http:\/\/127\.0\.0\.1:\d+\n[^]*demo-patient[^]*doctor@example\.org/);
});

test.runIf(postgresUrl)('two instances start together on PostgreSQL, and outlive their connections', async () => {
  const { name, url, drop } = await createPostgresDatabase();
  onTestFinished(drop);
  const instances = [launch({ DATABASE_URL: url }), launch({ DATABASE_URL: url })];
  const [one, other] = await Promise.all(instances.map(async (instance) => signIn(await instance.origin())));
  const task = await one.book();

  await administer(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
  await vi.waitFor(async () => expect((await other.read(operations.tasks)).data).toEqual([task]), PATIENTLY);
  expect(await Promise.all(instances.map((instance) => instance.stop('SIGINT')))).toMatchObject([
    { code: 0 },
    { code: 0 },
  ]);
});

describe.runIf(postgresUrl)('production', () => {
  async function productionSettings() {
    const { url, drop } = await createPostgresDatabase();
    onTestFinished(drop);
    const sent = [];
    const gateway = createHttpServer((request, response) => {
      sent.push(Object.fromEntries(new URL(request.url, 'http://127.0.0.1').searchParams));
      response.end();
    }).listen(0, '127.0.0.1');
    onTestFinished(() => gateway.close().closeAllConnections());
    await once(gateway, 'listening');
    const documents = [{ title: 'Политика', url: '/policy.pdf' }];
    await writeFile(
      join(folder, 'production.json'),
      JSON.stringify({ contacts: { supportPhone: '8 800 000-00-00' }, documents }),
    );
    const env = {
      MODE: 'production',
      DATABASE_URL: url,
      SECRET_KEY: '0123456789abcdef'.repeat(4),
      PUBLIC_ORIGIN: 'https://cabinet.example.org',
      CONFIG_FILE: 'production.json',
      SMS_URL: `http://127.0.0.1:${gateway.address().port}/?to={phone}&text={text}`,
      SMS_METHOD: 'GET',
      SMTP_URL: `smtp://127.0.0.1:${await takePort()}`,
      MAIL_FROM: 'cabinet@example.org',
    };
    return { env, sent };
  }

  test('has no demo, and goes from its first admin and a registered patient to a booking and an appeal', async () => {
    const { env, sent } = await productionSettings();
    const password = (await launch(env, ['create-admin', 'Chief@example.org']).exited).stdout.trim().split(' ').at(-1);
    expect(await launch(env, ['create-admin', 'chief@example.org']).exited).toEqual(refusal('already exists'));
    const server = launch(env);
    const origin = await server.origin();
    const visitor = userAt(origin);

    expect(await (await fetch(`${origin}/config.json`)).json()).toMatchObject({ demo: false });
    expect((await visitor.call(operations.demoOutbox)).status).toBe(404);
    expect((await visitor.call(operations.login, { login: 'admin@example.org', password: 'demo-staff' })).status).toBe(
      401,
    );
    const chief = { login: 'chief@example.org', password };
    expect((await visitor.call(operations.login, chief)).status).toBe(400);
    const admin = await enrolStaff(origin, chief);
    expect(await admin.read(operations.deskMember)).toMatchObject({ is_admin: true });

    await visitor.read(operations.registerByPhone, { phone: '+7 916 123-45-67' });
    const [{ to, text }] = sent;
    const consent = { version: '1', documents: ['Политика'] };
    const { token } = await visitor.read(operations.registerByCode, {
      phone: to,
      code: /\d{4}/.exec(text)[0],
      consent,
    });
    const patient = userAt(origin, token);
    expect(await patient.read(operations.profile)).toMatchObject({ phone: '79161234567' });

    const { serviceId, signIn } = await setUpFirstService(admin, to);
    const booked = await patient.book({ service_id: serviceId });
    const appeal = { service_id: 23, description: 'Не вижу чек', answer_type: 'app', files: [] };
    const { id: appealId } = await patient.read(operations.createAppeal, appeal);
    const specialist = await enrolStaff(origin, signIn);
    expect((await specialist.read(operations.deskTasks)).data).toMatchObject([{ id: booked.id }]);
    expect((await admin.read(operations.deskTasks, { only: 'unassigned' })).data).toMatchObject([{ id: appealId }]);

    expect(await launch(env, ['reset-second-factor', 'no@example.org']).exited).toEqual(refusal('No member.*database'));
    expect(await launch(env, ['reset-second-factor', 'Chief@example.org']).exited).toMatchObject({ code: 0 });
    expect((await admin.call(operations.deskMember)).status).toBe(401);
    expect((await (await enrolStaff(origin, chief)).call(operations.deskMember)).status).toBe(200);
    expect(await server.stop('SIGTERM')).toMatchObject({ code: 0, stdout: expect.not.stringMatching(/demo-|Demo/) });
  });

  test('refuses a database that holds the demo', async () => {
    const { env } = await productionSettings();
    const demo = launch({ DATABASE_URL: env.DATABASE_URL });
    await demo.origin();
    await demo.stop('SIGTERM');
    expect(await launch(env).exited).toEqual(refusal('holds the demo'));
  });
});

describe('inspect', () => {
  async function inspect(content, ...flags) {
    if (content !== undefined) await writeFile(join(folder, 'ecg.csv'), content);
    const env = { TZ: 'Asia/Vladivostok', DATA_DIR: 'inspected' };
    return launch(env, ['inspect', content === undefined ? 'absent.csv' : 'ecg.csv', ...flags]).exited;
  }

  test('reads a DICOM file with no extension, and writes its picture', async () => {
    await writeFile(join(folder, 'IM000001'), dicomFile());
    const { stdout } = await launch({}, ['inspect', 'IM000001', '--picture', 'film.png']).exited;
    expect(JSON.parse(stdout)).toMatchObject({ kind: 'dicom', modality: 'CR', rows: 2, columns: 2 });
    expect(existsSync(join(folder, 'film.png'))).toBe(true);
  });

  test('prints the beats of an ECG, reads its time in TZ, and stores nothing', async () => {
    const { code, stdout } = await inspect(`Date,2027-03-10 00:30\n${ecgCsv(72)}`);
    const { peaks, ...described } = JSON.parse(stdout);
    expect(described).toMatchObject({
      kind: 'ecg',
      sampleRate: 250,
      pulse: { medium: 71 },
      recordedAt: '2027-03-09T14:30:00Z',
    });
    expect([code, peaks.length, peaks[0], existsSync(join(folder, 'inspected'))]).toEqual([0, 12, 100, false]);
  });

  test('prints the readings of an Apple export under their wire names', async () => {
    const xml = appleExport([appleRecord('DietaryWater', 250, 'mL'), '<Workout/>']);
    expect(JSON.parse((await inspect(await zipOf({ 'export.xml': xml }))).stdout)).toMatchObject({
      kind: 'measurements',
      records: [{ metric: 'WATER_BALANCE', at: '2024-01-15T05:05:00Z', volume: 250 }],
      skipped: [{ row: null, count: 1, reason: expect.stringContaining('Тренировки') }],
    });
  });

  test('names the flag that answers a question, and reads a table in TZ', async () => {
    const table = 'Дата;Время;Давление\n15.01.2024;08:05;128/82\nвчера;08:05;130/80\n';
    const zip = await zipOf({ 'мама/bp.csv': table, 'папа/bp.csv': table });
    const { code, stdout, stderr } = await inspect(zip);
    expect([code, stdout, stderr]).toEqual([1, '', expect.stringContaining('--answer folder=2  Из папки «папа»')]);
    const { records, skipped } = JSON.parse((await inspect(zip, '--answer', 'folder=2')).stdout);
    expect(records).toEqual([{ metric: 'ACCURATE_PRESSURE', at: '2024-01-14T22:05:00Z', high: 128, low: 82 }]);
    expect(skipped).toContainEqual({ row: 3, reason: expect.any(String) });
  });

  test('prints the measures of a lab PDF, whatever the file is called', async () => {
    const { code, stdout } = await inspect(await pdfWriters.pdfkit(labForms.inline));
    const { kind, type, measures } = JSON.parse(stdout);
    expect([code, kind, type, measures[0]]).toMatchObject([
      0,
      'lab',
      'blood',
      { code: 'HGB', value: 141, unit: 'г/л', state: 'normal' },
    ]);
  });

  test.each([
    ['%PDF-1.7\n1 0 obj', 'обрывается'],
    ['time_s,mV\n0,0.1\n0.004,0.2\n', 'не похоже на запись ЭКГ'],
    ['<HealthData><Record', 'обрывается'],
    [undefined, 'no such file'],
  ])('gives the cause for %j', async (content, cause) => {
    expect(await inspect(content)).toEqual(refusal(cause));
  });
});
