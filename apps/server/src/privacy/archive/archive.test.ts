import { chatOperations, operations } from '@medcabinet/api/contract';
import { labKindOf, labMeasureOf } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import yauzl from 'yauzl';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { accounts } from '../../auth/tables.ts';
import { labReports } from '../../decryption/tables.ts';
import { seedStudies } from '../../demo/studies.ts';
import { files } from '../../files/tables.ts';
import { openClinic } from '../../testing/clinic.ts';
import { readings } from '../../trackers/tables.ts';
import { safeName } from './safe-name.ts';
import { zipOf } from './zip.ts';

const clinic = await openClinic();
const { anna, boris, doctor, services } = clinic;
const { db } = services;

const linkOf = async (user) => clinic.origin + (await user.read(operations.archiveLink)).path;

async function download(user) {
  const zip = await promisify(yauzl.fromBuffer)(await buffer((await fetch(await linkOf(user))).body), {});
  const entries = [];
  await new Promise((resolve) => zip.on('entry', (entry) => entries.push(entry)).on('end', resolve));
  const open = promisify(zip.openReadStream.bind(zip));
  const texts = await Promise.all(
    entries.map(async (entry) => [entry.fileName, String(await buffer(await open(entry)))]),
  );
  expect(new Set(texts.map(([name]) => name.toLowerCase())).size).toBe(texts.length);
  return Object.fromEntries(texts);
}

test(
  "the archive holds all of the family's data and files, and no secret or stranger",
  { timeout: 60_000 },
  async () => {
    await seedStudies(services);
    const { id: chatId } = await anna.book();
    await boris.book({ description: 'Чужая жалоба' });
    const sent = [];
    for (const user of [anna, doctor]) {
      const file = await user.read(operations.uploadFile, { file: new File([`От ${user.id}`], 'итог: а?.txt') });
      await user.read(chatOperations.sendMessage, { chatId, text: 'Посмотрите', files: [file.id] });
      sent.push([`Файлы/${file.id} итог_ а_.txt`, `От ${user.id}`]);
    }

    const archive = await download(anna);
    const named = (pattern) => Object.keys(archive).filter((name) => pattern.test(name));
    const json = Object.fromEntries(named(/\.json$/).map((name) => [name, JSON.parse(archive[name])]));

    expect(archive).toMatchObject(Object.fromEntries(sent));
    expect(named(/^Файлы/)).toHaveLength(await db.$count(files));
    expect(archive['Прочтите.txt']).toMatch(/Анна Демидова\n\d+ Миша Демидов/);
    expect(archive[`Переписка/Обращение ${chatId}.txt`]).toMatch(
      /Болит горло[^]*Елена Орлова:\nПосмотрите\nФайл: \d+ итог/,
    );
    expect(named(/Измерения\.csv|FHIR\.json/)).toHaveLength(4);
    expect(named(/ЭКГ\/\d+\.txt/)).toHaveLength(json['Данные/ЭКГ.json'].length);

    const textOf = (name, title) => archive[named(new RegExp(`${name}.*/${title}\\.txt`))[0]].replaceAll('\u00a0', ' ');
    expect(textOf('Анна', 'Медкарта')).toContain('Аллергия: Пенициллин');
    expect(textOf('Анна', 'Лекарства')).toMatch(/Левотироксин\nКурс: .+\nПриём: 0,5 таблетки в 07:00/);
    expect(textOf('Анна', 'Снимки и записи')).toMatch(/Файл № \d+[^]*Пневмоторакс: нет[^]*Кто ответил: Елена Орлова/);
    expect(textOf('Миша', 'Лекарства')).not.toContain('Левотироксин');
    expect(textOf('Миша', 'Снимки и записи')).toContain('Записей нет.');

    const count = await db.$count(readings);
    expect(count).toBeGreaterThan(500);
    expect(new Set(json['Данные/Измерения.json'].map(({ id }) => id)).size).toBe(count);
    expect(named(/\.csv$/).flatMap((name) => archive[name].trim().split('\n').slice(1))).toHaveLength(count);
    expect(json['Данные/Аккаунт.json']).toMatchObject([
      { phone: '79000000001', createdAt: '2027-03-10T09:00:00.000Z' },
    ]);

    const everything = Object.values(archive).join();
    const [{ passwordHash }] = await db.select().from(accounts).where(eq(accounts.id, anna.id));
    const keys = (await db.select().from(files)).map(({ key }) => key);
    const secrets = [passwordHash, anna.token, ...keys, 'Примеров', '79000000002', 'Чужая жалоба'];
    expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  },
);

test('a lost file is named, and costs nothing else', async () => {
  const patient = await clinic.addPatient();
  const { id } = await patient.read(operations.uploadFile, { file: new File(['Текст'], 'выписка.txt') });
  await services.fileStore.remove((await db.select().from(files).where(eq(files.id, id)))[0].key);
  const faults = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const archive = await download(patient).finally(() => faults.mockRestore());
  expect(archive['Проверка файлов.txt']).toContain(`Файлы/${id} выписка.txt`);
  expect(JSON.parse(archive['Данные/Измерения.json'])).toEqual([]);
});

test("a diary is readable as text, by the patient's own clock", async () => {
  const patient = await clinic.addPatient();
  const personId = (await patient.read(operations.profile)).id;
  await patient.read(operations.changeReminderSettings, { time_zone: 'Asia/Vladivostok' });
  const at = Date.parse('2027-03-01T22:00Z');
  await db.insert(readings).values({ personId, metric: 'pulse', takenAt: at, fields: { value: 70 } });
  const row = { name: 'Гемоглобин', value: '101', unit: 'г/л', range: '130-160' };
  const tests = [{ type: 'blood', date: '2027-02-27', measures: [labMeasureOf(labKindOf('blood', 'HGB'), row)] }];
  await db.insert(labReports).values({ personId, createdAt: at, source: 'typed', status: 'done', tests });
  const everything = Object.values(await download(patient)).join();
  expect(everything).toContain('02.03.2027;08:00:00');
  expect(everything).toContain(
    'Добавлено 02.03.2027\nОбщий анализ крови, 27.02.2027\n  Гемоглобин: 101 г/л (норма: 130-160) — отклонение',
  );
});

test('the link ends with its session, after five minutes, and when it is altered', async () => {
  const statusOf = async (link) => (await fetch(link, { method: 'HEAD' })).status;
  const tab = await clinic.signIn(boris.id);
  const [link, ofTab] = [await linkOf(boris), await linkOf(tab)];
  await tab.read(operations.logout);
  const links = [link, ofTab, link.replace(/reader=\d+/, 'reader=1'), `${clinic.origin}/files/archive`];
  expect(await Promise.all(links.map(statusOf))).toEqual([200, 410, 410, 410]);
  clinic.travel(301_000);
  expect(await statusOf(link)).toBe(410);
});

test('the zip reads no further than it is taken, and lets go when the download is dropped', async () => {
  const source = { chunks: 0, isOpen: true };
  async function* content() {
    try {
      for (; source.chunks < 10_000; source.chunks++) yield Buffer.alloc(65_536);
    } finally {
      source.isOpen = false;
    }
  }
  let taken = 0;
  for await (const chunk of zipOf([{ path: 'large', content, isPacked: true }], Date.now())) {
    if ((taken += chunk.length) > 1_000_000) break;
  }
  await vi.waitUntil(() => !source.isOpen);
  expect(source.chunks).toBeLessThan(100);
});

test.for([
  ['../../etc/passwd', '7 .._.._etc_passwd'],
  ['CON', '7 CON'],
  ['точка. ', '7 точка'],
  ['..', '7'],
])('names %j safely', ([name, safe]) => expect(safeName(7, name)).toBe(safe));
