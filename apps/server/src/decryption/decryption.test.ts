import { readdir } from 'node:fs/promises';
import { operations as calls } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { grants } from '../observers/tables.ts';
import { notices } from '../reminders/tables.ts';
import { openClinic } from '../testing/clinic.ts';
import { labForms, textPage } from '../testing/lab-forms.ts';
import { pdfWriters } from '../testing/pdf-writers.ts';

const clinic = await openClinic();
const { anna, services } = clinic;
const annaId = (await anna.read(calls.profile)).id;

const HGB = { code: 'HGB', value: '12,6', unit: 'г/дл', range: '12-16' };
const storedFiles = async () =>
  (await readdir(clinic.filesFolder, { recursive: true, withFileTypes: true })).filter((each) => each.isFile()).length;

async function emptyDiary() {
  const user = await clinic.addPatient();
  const clientId = (await user.read(calls.profile)).id;
  const diary = {
    user,
    clientId,
    call: (call, input = {}, headers = {}) => user.call(call, { clientId, ...input }, headers),
    read: (call, input = {}) => user.read(call, { clientId, ...input }),
    send: (content, name = 'кровь.pdf') => diary.read(calls.createDecryption, { file: new File([content], name) }),
    async upload(content) {
      const { id } = await diary.send(content);
      await clinic.jobsDone();
      return diary.read(calls.decryption, { id });
    },
    type: (date, rows = [HGB]) => diary.read(calls.typeDecryption, { type: 'blood', date, rows }),
    trend: async (code) => (await diary.read(calls.labTrends)).trends.find((each) => each.code === code),
  };
  return diary;
}

test('a PDF is read once, open tabs are told, and deleting it takes the original too', async () => {
  const diary = await emptyDiary();
  const told = [];
  onTestFinished(services.events.subscribe((event) => event.topic === 'diary' && told.push(event)));
  const [pdf, before] = [await pdfWriters.pdfkit(labForms.inline), await storedFiles()];

  const { id, ...created } = await diary.send(pdf);
  expect(created).toMatchObject({ nameFile: 'кровь.pdf', status: 'processing', isRepeat: false });
  await clinic.jobsDone();
  expect(told).toEqual(Array(2).fill({ topic: 'diary', personId: diary.clientId, module: 'ANALYZES' }));
  expect(await services.db.select().from(notices).where(eq(notices.accountId, diary.user.id))).toMatchObject([
    { topic: 'result', subject: { about: 'labReport', id } },
  ]);
  const report = await diary.read(calls.decryption, { id });
  expect(report).toMatchObject({
    status: 'done',
    type: 'blood',
    error: null,
    attentionCount: 1,
    result: [{ sampleDate: '2024-01-15' }],
  });
  expect(report.result[0].measures[0]).toMatchObject({
    measureName: 'Гемоглобин',
    measureReadValue: '141',
    value: 141,
    measureUnitName: 'г/л',
    state: 'normal',
    entry: { value: '14.1' },
  });

  expect(await diary.send(pdf, 'копия.pdf')).toMatchObject({ id, status: 'done', isRepeat: true });
  expect(await storedFiles()).toBe(before + 1);
  const { path } = await diary.user.read(calls.decryptionFile, { id });
  expect(pdf.equals(Buffer.from(await (await fetch(clinic.origin + path)).arrayBuffer()))).toBe(true);

  await diary.read(calls.deleteDecryption, { id });
  expect([
    await diary.read(calls.decryptions),
    await storedFiles(),
    (await fetch(clinic.origin + path)).status,
  ]).toEqual([{ data: [], total: 0 }, before, 404]);
});

test('another kind of report fails with its type and cause', async () => {
  const report = await (await emptyDiary()).upload(await pdfWriters['pdf-lib']([textPage('Кассовый чек')]));
  expect(report).toMatchObject({
    status: 'fail',
    type: 'unknown',
    result: [],
    error: { errorType: 'unknown-type', message: expect.stringContaining('не общий анализ') },
  });
});

test('a fault of ours is retried, then shown, and the same file can be sent again', async () => {
  const diary = await emptyDiary();
  const pdf = await pdfWriters.pdfkit(labForms.urine);
  const spies = [
    vi.spyOn(process.stderr, 'write').mockReturnValue(true),
    vi.spyOn(services.fileStore, 'read').mockRejectedValue(new Error('No disk')),
  ];
  const { id, status } = await diary.upload(pdf);
  for (const pause of [5000, 60_000]) {
    clinic.travel(pause);
    await clinic.jobsDone();
  }
  for (const spy of spies) spy.mockRestore();
  expect([status, (await diary.read(calls.decryption, { id })).error]).toEqual([
    'processing',
    { errorType: 'common', message: expect.stringContaining('сбоя') },
  ]);
  expect(await diary.upload(pdf)).toMatchObject({ id, status: 'done', type: 'urine', error: null });
});

test('a program is not stored', async () => {
  const { status, body } = await (
    await emptyDiary()
  ).call(calls.createDecryption, { file: new File(['\x7fELF'], 'a.pdf') });
  expect([status, body.errors.file]).toEqual([422, [expect.stringContaining('программа')]]);
});

test('a form with another person’s birth date stays out of the trend', async () => {
  const anna = { clientId: (await clinic.anna.read(calls.profile)).id };
  const trends = () => clinic.anna.read(calls.labTrends, anna);
  const before = await trends();
  const form = textPage('Дата рождения: 02.03.1941\nОбщий анализ крови\nГемоглобин 10.3 г/дл 12 - 16');
  const file = new File([await pdfWriters.pdfkit([form])], 'чужой.pdf');
  const { id } = await clinic.anna.read(calls.createDecryption, { ...anna, file });
  onTestFinished(() => clinic.anna.read(calls.deleteDecryption, { ...anna, id }));
  await clinic.jobsDone();
  expect(await clinic.anna.read(calls.decryption, { ...anna, id })).toMatchObject({ status: 'done' });
  expect(await trends()).toEqual(before);
});

test('a correction is judged anew, marked, shown in the trend, and can be undone; an undated form can be dated', async () => {
  const diary = await emptyDiary();
  const { id, result } = await diary.upload(
    await pdfWriters['pdf-lib']([textPage('Общий анализ крови\nГемоглобин 11.8 г/дл 12 - 16')]),
  );
  const correct = (entry) => diary.call(calls.correctDecryption, { id, result: 0, measure: 0, entry });
  expect((await diary.trend('HGB')).points).toMatchObject([
    { date: '2027-03-10', isDated: false, value: 118, state: 'low', isPatients: false },
  ]);

  await correct({ value: '13', unit: 'г/дл', range: '12 - 16' });
  const { body } = await correct({ value: '128', unit: 'г/л', range: '120-160' });
  expect(body.attentionCount).toBe(0);
  expect(body.result[0].measures[0]).toMatchObject({
    value: 128,
    state: 'normal',
    readEntry: { value: '11.8', unit: 'г/дл', range: '12 - 16' },
  });
  expect((await correct({ value: '12.8', unit: 'г/л', range: '' })).body.errors).toEqual({
    value: [expect.stringContaining('единицу')],
  });
  expect((await diary.call(calls.dateDecryption, { id, result: 0, date: '2027-03-12' })).status).toBe(422);
  await diary.read(calls.dateDecryption, { id, result: 0, date: '2026-12-01' });
  expect((await diary.trend('HGB')).points).toMatchObject([
    { date: '2026-12-01', isDated: true, value: 128, isPatients: true },
  ]);

  expect((await correct(null)).body.result[0].measures).toEqual(result[0].measures);
  expect((await diary.call(calls.correctDecryption, { id, result: 0, measure: 1, entry: null })).status).toBe(404);
});

describe('typed results', () => {
  test('make a trend in one unit, in the order of the samples, with a repeated result once', async () => {
    const diary = await emptyDiary();
    await diary.type('2026-05-01');
    await diary.type('2026-01-01', [{ ...HGB, value: '110', unit: 'г/л', range: '115-150' }]);
    await diary.type('2026-05-01', [{ ...HGB, value: '126', unit: 'г/л', range: '120-160' }]);
    expect(await diary.trend('HGB')).toMatchObject({
      unit: 'г/л',
      points: [
        { date: '2026-01-01', value: 110, state: 'low', range: { min: 115, max: 150 } },
        { date: '2026-05-01', value: 126, state: 'normal', range: { min: 120, max: 160 } },
      ],
    });
  });

  test('are stored once under one key, and refused by field', async () => {
    const diary = await emptyDiary();
    const send = (rows) =>
      diary.call(calls.typeDecryption, { type: 'blood', date: '2026-05-01', rows }, { 'idempotency-key': 'one' });
    expect(Object.keys((await send([{ ...HGB, range: '16-12' }])).body.errors)).toEqual(['rows.0.range']);
    expect((await send([HGB])).body).toEqual((await send([HGB])).body);
    expect((await diary.read(calls.decryptions)).data).toMatchObject([
      { source: 'typed', customName: 'Общий анализ крови', nameFile: null },
    ]);
  });

  test('can be renamed, and an empty name brings the title back', async () => {
    const diary = await emptyDiary();
    const { id } = await diary.type('2026-05-01');
    const rename = async (customName) => (await diary.read(calls.renameDecryption, { id, customName })).customName;
    expect([await rename(' Весна '), await rename(' ')]).toEqual(['Весна', 'Общий анализ крови']);
  });
});

test('a missed measure is added once, judged, charted as typed, corrected and removed', async () => {
  const diary = await emptyDiary();
  const { id, result } = await diary.upload(await pdfWriters.pdfkit(labForms.inline));
  const { length } = result[0].measures;
  const entry = { value: '95', unit: 'тыс/мкл', range: '150-400' };
  const add = (code, entry) => diary.call(calls.addDecryptionMeasure, { id, result: 0, code, entry });
  const addedIn = ({ body }) => body.result[0].measures.slice(length);

  await add('PLT', entry);
  expect(addedIn(await add('PLT', entry))).toMatchObject([{ code: 'PLT', value: 95, state: 'low', isAdded: true }]);
  expect((await diary.trend('PLT')).points).toMatchObject([{ date: '2024-01-15', value: 95, isPatients: true }]);
  const correction = { id, result: 0, measure: length, entry: { ...entry, value: '195' } };
  expect(addedIn(await diary.call(calls.correctDecryption, correction))).toMatchObject([
    { state: 'normal', isAdded: true },
  ]);
  expect(Object.keys((await add('WBC', entry)).body.errors)).toEqual(['code']);
  await add('WBC', null);
  expect((await add('PLT', null)).body.result).toEqual(result);
});

test("another person's report id does nothing", async () => {
  const diary = await emptyDiary();
  const [{ id }] = (await anna.read(calls.decryptions, { clientId: annaId })).data;
  const before = await anna.read(calls.decryption, { clientId: annaId, id });
  const outcomes = [
    await diary.call(calls.decryption, { id }),
    await diary.call(calls.renameDecryption, { id, customName: 'Чужой' }),
    await diary.call(calls.dateDecryption, { id, result: 0, date: '2026-01-01' }),
    await diary.call(calls.correctDecryption, { id, result: 0, measure: 0, entry: null }),
    await diary.call(calls.addDecryptionMeasure, { id, result: 0, code: 'MPV', entry: null }),
    await diary.call(calls.deleteDecryption, { id }),
  ];
  expect(outcomes.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404, 200]);
  expect(await anna.read(calls.decryption, { clientId: annaId, id })).toEqual(before);
});

test.each([
  ['ANALYZES', [200, 200, 409, 404]],
  ['ECG', [404, 404, 404, 404]],
])('an observer of %s gets %j for the list, the trends, a missing original and deleting', async (module, statuses) => {
  const [diary, observer] = [await emptyDiary(), await clinic.addPatient()];
  const [{ id }, { clientId }] = [await diary.type('2026-05-01'), diary];
  await services.db.insert(grants).values({
    personId: clientId,
    observerId: observer.id,
    modules: [module],
    phone: observer.phone,
    invitedAt: services.now(),
  });
  const outcomes = [
    await observer.call(calls.decryptions, { clientId }),
    await observer.call(calls.labTrends, { clientId }),
    await observer.call(calls.decryptionFile, { id }),
    await observer.call(calls.deleteDecryption, { clientId, id }),
  ];
  expect(outcomes.map(({ status }) => status)).toEqual(statuses);
});

test('the demo reports are marked, fully judged, and make trends', async () => {
  const { data } = await anna.read(calls.decryptions, { clientId: annaId });
  const { trends } = await anna.read(calls.labTrends, { clientId: annaId });
  expect(data.map(({ source, attentionCount }) => `${source} ${attentionCount}`)).toEqual(
    [2, 0, 0, 2, 1, 0].map((count) => `demo ${count}`),
  );
  expect(trends.find(({ code }) => code === 'HGB').points.map(({ state }) => state)).toEqual([
    'normal',
    'low',
    'normal',
    'normal',
  ]);
});

test('without extensions a report has only the specified fields, and the further calls are absent', async () => {
  const extensions = vi.spyOn(services.settings, 'hasExtensions', 'get').mockReturnValue(false);
  onTestFinished(() => extensions.mockRestore());
  const [summary] = (await anna.read(calls.decryptions, { clientId: annaId })).data;
  const report = { clientId: annaId, id: summary.id };
  const [{ measures }] = (await anna.read(calls.decryption, report)).result;
  expect(Object.keys(summary)).toEqual(['id', 'nameFile', 'customName', 'createdAt', 'type', 'status', 'error']);
  expect(Object.keys(measures[0])).toEqual([
    'measureName',
    'measureReadValue',
    'measureUnitName',
    'value',
    'state',
    'message',
  ]);
  expect((await anna.call(calls.labTrends, { clientId: annaId })).status).toBe(404);
  expect((await anna.call(calls.renameDecryption, { ...report, customName: 'Кровь' })).status).toBe(404);
});
