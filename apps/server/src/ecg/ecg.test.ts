import { healthEvents, operations } from '@medcabinet/api/contract';
import { describe, expect, test } from 'vitest';
import { grants } from '../observers/tables.ts';
import { callHealth } from '../testing/clients.ts';
import { NOON, openClinic } from '../testing/clinic.ts';
import { ecgCsv, steadyTrace } from '../testing/ecg-traces.ts';
import { packSamples, unpackSamples } from './packed-samples.ts';

const { ecgList, ecgDetail, ecgStore, ecgDelete } = healthEvents;
const clinic = await openClinic();
const MORNING = NOON / 1000 - 7200;
let requests = 0;

async function diaryOf(user, { origin } = clinic) {
  const clientId = (await user.read(operations.profile)).id;
  const send = (event, input) =>
    callHealth(origin, event, { clientId, uniqueId: String(requests++), ...input }, user.token);
  return {
    clientId,
    send,
    list: async () => (await send(ecgList)).body,
    detail: async (id) => (await send(ecgDetail, { id })).body,
    store: async (record) => (await send(ecgStore, { data: [record] })).body.ids[0],
    upload: (text, input) => user.call(operations.uploadEcg, { clientId, file: new File([text], 'экг.csv'), ...input }),
  };
}

const newDiary = async () => diaryOf(await clinic.addPatient());

describe('an uploaded file', () => {
  test('waits for its time, is measured, and makes one recording however often it comes', async () => {
    const diary = await newDiary();
    const file = ecgCsv(72, 30);
    expect((await diary.upload(file)).body).toEqual({ isRepeat: false });
    expect(await diary.list()).toEqual([]);

    const twice = await Promise.all([diary.upload(file, { date: MORNING }), diary.upload(file, { date: MORNING })]);
    const { id } = twice[0].body;
    expect(twice.map(({ body }) => body)).toEqual(
      expect.arrayContaining([
        { id, isRepeat: false },
        { id, isRepeat: true },
      ]),
    );
    expect((await diary.upload(file.replaceAll(',', ';').replaceAll('.', ','))).body).toEqual({ id, isRepeat: true });

    expect(await diary.list()).toMatchObject([
      { id, datetime: MORNING, duration: 30, source: 'file', pulse: { medium: 72 } },
    ]);
    expect(await diary.detail(id)).toMatchObject({
      sampleRate: 250,
      measureData: Array.from(steadyTrace(72, 30)),
      hrv: { medium: expect.any(Number) },
      qt: null,
      diseases: null,
    });
  });

  test('is still known after its recording was deleted and stored again', async () => {
    const diary = await newDiary();
    const { id } = (await diary.upload(ecgCsv(), { date: MORNING })).body;
    const before = await diary.detail(id);
    await diary.send(ecgDelete, { ids: [id] });
    const { measureData, sampleRate, source } = before;
    const restored = await diary.store({ date: MORNING, measureData, sampleRate, source });
    expect(await diary.detail(restored)).toEqual({ ...before, id: restored });
    expect((await diary.upload(ecgCsv())).body).toEqual({ id: restored, isRepeat: true });
  });

  test("keeps its own time, read in the patient's zone, and its source's words", async () => {
    const diary = await newDiary();
    const file = `Дата записи,10.03.2027 00:30\nЗаключение,<b>Ритм</b>\n${ecgCsv()}`;
    await diary.upload(file, { timeZone: 'Asia/Vladivostok', date: MORNING });
    expect(await diary.list()).toMatchObject([
      { datetime: Date.parse('2027-03-09T14:30Z') / 1000, diseases: '<b>Ритм</b>' },
    ]);
  });

  test.each([
    ['file', 'Список покупок', {}, /не похоже на запись ЭКГ/],
    ['date', ecgCsv(), { date: NOON / 1000 + 3600 }, /в будущем/],
    ['timeZone', ecgCsv(), { timeZone: 'Mars/Olympus' }, /часовой пояс/],
  ])('is refused for its %s, with the cause', async (field, text, input, cause) => {
    const { status, body } = await (await newDiary()).upload(text, input);
    expect([status, body.errors]).toEqual([422, { [field]: [expect.stringMatching(cause)] }]);
  });
});

describe("a device's record", () => {
  const measureData = Array.from(steadyTrace(90));

  test('keeps the figures that it came with', async () => {
    const diary = await newDiary();
    const own = { pulse: { min: 60, medium: 65, max: 70 }, qt: { medium: 380 }, diseases: 'Синусовый ритм' };
    const detail = await diary.detail(await diary.store({ measureData, sampleRate: 250, hrv: { medium: 0 }, ...own }));
    expect(detail).toMatchObject({ ...own, hrv: null, datetime: NOON / 1000, source: 'device' });
    expect(detail.analysis).toBeUndefined();
  });

  test('is measured only if it has a rate, and a flat one has no pulse', async () => {
    const diary = await newDiary();
    await diary.store({ date: MORNING, measureData, sampleRate: 250 });
    await diary.store({ date: MORNING - 1, measureData });
    const flat = await diary.store({ date: MORNING - 2, measureData: Array(2500).fill(7), sampleRate: 250 });
    expect((await diary.list()).map(({ pulse }) => pulse?.medium)).toEqual([89, undefined, undefined]);
    expect((await diary.detail(flat)).analysis).toEqual({ beatCount: 0, readableShare: 0 });
  });

  test('keeps the shape of small fractions of no stated unit', async () => {
    const diary = await newDiary();
    expect((await diary.detail(await diary.store({ measureData: [0.1, -0.2, null] }))).measureData).toEqual([
      5000,
      -10_000,
      null,
    ]);
  });
});

test("another person's recording can be neither read nor deleted, and one's own can", async () => {
  const [owner, stranger] = [await newDiary(), await newDiary()];
  const id = await owner.store({ measureData: [1, 2] });
  expect(await stranger.send(ecgDetail, { id })).toEqual({ status: 404, body: { message: 'Запись не найдена' } });
  await stranger.send(ecgDelete, { ids: [id] });
  expect(await owner.list()).toHaveLength(1);
  await owner.send(ecgDelete, { ids: [id] });
  expect(await owner.list()).toEqual([]);
});

test('an observer reads the recordings and changes none', async () => {
  const [owner, user] = [await newDiary(), await clinic.addPatient()];
  const [observer, { clientId }] = [await diaryOf(user), owner];
  const id = await owner.store({ measureData: [1, 2] });
  const grant = { personId: clientId, modules: ['ECG'], phone: user.phone, invitedAt: NOON, observerId: user.id };
  await clinic.services.db.insert(grants).values(grant);
  const outcomes = [
    await observer.send(ecgDetail, { clientId, id }),
    await observer.send(ecgDelete, { clientId, ids: [id] }),
    await observer.upload(ecgCsv(), { clientId, date: MORNING }),
  ];
  expect(outcomes.map(({ status }) => status)).toEqual([200, 404, 404]);
});

test('the demo has measured traces, marked as demo and with no findings', async () => {
  const rows = await (await diaryOf(clinic.anna)).list();
  expect(rows).toMatchObject([68, 76, 64].map((medium) => ({ source: 'demo', pulse: { medium }, diseases: null })));
});

test('a plain back end gives the specified fields alone, and takes no file', async () => {
  const { settings } = clinic.services;
  const diary = await diaryOf(clinic.anna);
  settings.hasExtensions = false;
  try {
    const detail = await diary.detail((await diary.list())[0].id);
    expect(Object.keys(detail).sort()).toEqual(['datetime', 'diseases', 'hrv', 'id', 'measureData', 'pulse', 'qt']);
    expect(detail.diseases).toMatch(/Демонстрационная/);
    expect((await diary.upload(ecgCsv())).status).toBe(404);
  } finally {
    settings.hasExtensions = true;
  }
});

test('samples are packed without loss, in under a byte each', async () => {
  expect(await unpackSamples(await packSamples([0, -1e8, NaN, 1e8, NaN, -1e8, 3]))).toEqual([
    0,
    -1e8,
    null,
    1e8,
    null,
    -1e8,
    3,
  ]);
  const trace = steadyTrace(72, 60, 500);
  expect((await packSamples(trace)).length).toBeLessThan(trace.length);
});

test('a fresh recording with an urgent pulse raises one popup, which goes with the recording', async () => {
  const user = await clinic.addPatient();
  const diary = await diaryOf(user);
  const popups = async () => (await user.read(operations.popups)).data;
  await diary.upload(ecgCsv(72), { date: MORNING });
  await diary.upload(ecgCsv(170), { date: MORNING - 2 * 86_400 });
  expect(await popups()).toEqual([]);

  const fast = { date: MORNING, measureData: [0, 1], pulse: { medium: 165 } };
  const id = await diary.store(fast);
  await diary.store(fast);
  await (await newDiary()).send(ecgDelete, { ids: [id] });
  expect(await popups()).toMatchObject([
    {
      text: expect.stringMatching(/Пульс на ЭКГ 165.уд\/мин — очень частый/),
      reading: { count: 1, datetime: MORNING },
    },
  ]);
  await diary.send(ecgDelete, { ids: [id] });
  expect(await popups()).toEqual([]);

  await diary.upload(ecgCsv(36, 20), { date: MORNING });
  const [slow] = await popups();
  expect(slow.reading.label).toBe('Очень редкий');
  await user.read(operations.closePopup, { id: slow.id });
  expect(await popups()).toEqual([]);
});
