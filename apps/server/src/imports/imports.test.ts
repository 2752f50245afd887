import { readdir, readFile } from 'node:fs/promises';
import { healthEvents, operations } from '@medcabinet/api/contract';
import { TRACKER_IDS } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { removeExpired } from '../auth/remove-expired.ts';
import { queued } from '../jobs/queue.ts';
import { persons } from '../profile/tables.ts';
import { UnreadableFile } from '../reading/unreadable-file.ts';
import { callHealth } from '../testing/clients.ts';
import { DAY_MS, NOON, openClinic } from '../testing/clinic.ts';
import { readings } from '../trackers/tables.ts';
import * as reader from './read-measurements.ts';
import { storeImport } from './store-job.ts';
import { imports } from './tables.ts';

const hooks = { afterBatch: undefined };

// The readers have their own tests. Here a file is the JSON of what one would find, which spares a process for each.
const read = vi.spyOn(reader, 'readMeasurements').mockImplementation(async (path, { answers }, sink) => {
  const { batches, questions = [], owner = {} } = JSON.parse(await readFile(path, 'utf8'));
  for (const batch of batches) {
    await sink.add(batch);
    await hooks.afterBatch?.();
  }
  return { format: 'table', questions: questions.filter(({ id }) => !answers[id]), skipped: [], notes: [], owner };
});
afterAll(() => read.mockRestore());
afterEach(() => void (hooks.afterBatch = undefined));

const clinic = await openClinic();
const { services, filesFolder } = clinic;
const { db } = services;

const HOUR_MS = 3_600_000;
const pulse = (hoursAgo, value = 70) => ({ metric: 'pulse', at: NOON - hoursAgo * HOUR_MS, fields: { value } });
const steps = (hoursAgo, count) => ({ metric: 'activity', at: NOON - hoursAgo * HOUR_MS, fields: { steps: count } });
const onDisk = async () =>
  (await readdir(filesFolder, { recursive: true, withFileTypes: true })).filter((each) => each.isFile()).length;

async function newPatient() {
  const patient = await clinic.addPatient();
  const clientId = (await patient.read(operations.profile)).id;
  const load = async (id) => {
    await clinic.jobsDone();
    return patient.read(operations.diaryImport, { id });
  };
  const upload = (batches, rest = {}) => {
    const file = new File([JSON.stringify({ batches, ...rest })], 'Дневник.csv');
    return patient.call(operations.uploadImport, { clientId, timeZone: 'Europe/Moscow', file });
  };
  const preview = async (batches, rest = {}) => load((await upload(batches, rest)).body.id);
  const store = (id, input = {}) =>
    patient.call(operations.storeImport, { clientId, id, metrics: TRACKER_IDS, ...input });
  const rows = () => db.select().from(readings).where(eq(readings.personId, clientId)).orderBy(readings.id);
  return {
    ...patient,
    clientId,
    load,
    upload,
    preview,
    store,
    rows,
    values: async () => (await rows()).map(({ fields }) => fields.value ?? fields.steps),
    write: (metric, record) =>
      callHealth(
        clinic.origin,
        healthEvents.metricStore[metric],
        { clientId, uniqueId: crypto.randomUUID(), data: [record] },
        patient.token,
      ),
    async bringIn(...batches) {
      const { id } = await preview(batches);
      await store(id);
      return load(id);
    },
    undo: async ({ id }) => load((await patient.read(operations.undoImport, { id })).id),
  };
}

test('a preview stores nothing; storing adds the chosen metrics, raises no popup, and deletes the file', async () => {
  const patient = await newPatient();
  const before = await onDisk();
  const topics = [];
  onTestFinished(services.events.subscribe(({ topic }) => void topics.push(topic)));
  await patient.write('pulse', { value: 61, date: pulse(5).at / 1000 });
  const { id, ...preview } = await patient.preview([[pulse(5, 61), pulse(1, 200), steps(2, 900)], [pulse(9, 64)]]);
  expect(preview).toMatchObject({ status: 'ready', metrics: [{ found: 3, known: 1 }, { metric: 'activity' }] });
  expect(preview.metrics[0]).toMatchObject({ from: pulse(9).at / 1000, to: pulse(1).at / 1000 });
  expect(preview.metrics[0].samples.map(({ values }) => values.value)).toEqual([200, 61, 64]);
  expect(await patient.values()).toEqual([61]);

  topics.length = 0;
  await Promise.all([1, 2].map(() => patient.store(id, { metrics: ['pulse'] })));
  expect(await patient.load(id)).toMatchObject({ status: 'stored', metrics: [{ added: 2 }] });
  expect((await patient.rows()).at(1)).toMatchObject({ takenAt: pulse(1).at, source: 'import' });
  expect(await patient.values()).toEqual([61, 200, 64]);
  expect([topics, await onDisk()]).toEqual([['job', 'diary'], before]);
  expect((await patient.call(operations.discardImport, { id })).status).toBe(409);
});

test('equal rows of a file are all kept, and the file a second time adds none', async () => {
  const patient = await newPatient();
  const batches = [[pulse(1), pulse(1)], [{ ...pulse(1), at: pulse(1).at + 999 }]];
  await patient.bringIn(...batches);
  expect((await patient.bringIn(...batches)).metrics).toMatchObject([{ found: 3, known: 3, added: 0 }]);
  expect(await patient.values()).toEqual([70, 70, 70]);
});

test('from another zone, the same file is read as it was before, and another file comes with a warning', async () => {
  const patient = await newPatient();
  await patient.bringIn([pulse(1)]);
  async function notesFromOmsk(batch) {
    const file = new File([JSON.stringify({ batches: [batch] })], 'Дневник.csv');
    const { id } = await patient.read(operations.uploadImport, {
      clientId: patient.clientId,
      timeZone: 'Asia/Omsk',
      file,
    });
    return (await patient.load(id)).notes;
  }
  expect(await notesFromOmsk([pulse(1)])).toEqual([]);
  expect(read.mock.lastCall[1].timeZone).toBe('Europe/Moscow');
  expect(await notesFromOmsk([pulse(1), pulse(2)])).toEqual([expect.stringContaining('в другом часовом поясе')]);
});

test('two imports that race add each reading once', async () => {
  const patient = await newPatient();
  const batches = [[pulse(1), steps(1, 500)], [pulse(2)], [pulse(3)]];
  const previews = [await patient.preview(batches), await patient.preview(batches.toReversed())];
  await Promise.all(previews.map(({ id }) => patient.store(id)));
  await clinic.jobsDone();
  expect(await patient.rows()).toHaveLength(4);
});

test('a later file brings a day of steps up to its total, and its undo takes the day back', async () => {
  const patient = await newPatient();
  await patient.write('activity', { steps: 1000, date: steps(30, 0).at / 1000 });
  await patient.bringIn([steps(25, 800), steps(3, 3000)]);
  const later = await patient.bringIn([steps(25, 800), steps(2, 2000)], [steps(1, 6000)]);
  expect(await patient.values()).toEqual([1000, 3000, 5000]);
  await patient.undo(later);
  expect(await patient.values()).toEqual([1000, 3000]);
});

test('an undo leaves what was typed, corrected, or is in another import, until that is undone too', async () => {
  const patient = await newPatient();
  await patient.write('pulse', { value: 61, date: pulse(1).at / 1000 });
  const file = [pulse(1, 61), pulse(2, 62), pulse(3, 63), pulse(4, 64)];
  const first = await patient.bringIn(file);
  await patient.write('pulse', { id: (await patient.rows())[1].id, value: 72, date: pulse(7).at / 1000 });
  expect((await patient.preview([file])).metrics).toMatchObject([{ found: 4, known: 4 }]);
  const second = await patient.bringIn([pulse(3, 63), pulse(5, 65)]);

  expect(await patient.undo(first)).toMatchObject({ status: 'undone', removed: 1, metrics: [{ added: 3 }] });
  expect(await patient.values()).toEqual([61, 72, 63, 65]);
  await patient.undo(second);
  expect(await patient.values()).toEqual([61, 72]);
});

test('several batches are stored and undone in full', async () => {
  const patient = await newPatient();
  const stored = await patient.bringIn(Array.from({ length: 2100 }, (_, hour) => pulse(hour)));
  expect(await patient.read(operations.diaryImports, { clientId: patient.clientId })).toMatchObject([{ added: 2100 }]);
  expect([(await patient.undo(stored)).removed, await patient.rows()]).toEqual([2100, []]);
});

test('questions are answered before anything is stored, and only with what they offer', async () => {
  const patient = await newPatient();
  const questions = [{ id: 'order', text: '?', examples: [], options: [{ value: 'day', label: 'День' }] }];
  const { id, status } = await patient.preview([[pulse(1)]], { questions });
  const answer = (option) =>
    patient.call(operations.answerImport, { clientId: patient.clientId, id, answers: [{ question: 'order', option }] });
  expect([status, (await patient.store(id)).status, (await answer('year')).status]).toEqual(['asking', 409, 422]);
  await answer('day');
  expect(await patient.load(id)).toMatchObject({ status: 'ready', questions, answers: { order: 'day' } });
});

test('a file of another birth date is stored only once that is confirmed, and only in its own diary', async () => {
  const [patient, stranger] = [await newPatient(), await newPatient()];
  await db.update(persons).set({ birthDate: '1960-01-02', sex: 'male' }).where(eq(persons.id, patient.clientId));
  const { id, otherOwner } = await patient.preview([[pulse(1)]], { owner: { birthDate: '1990-03-04', sex: 'male' } });
  expect([otherOwner, (await patient.store(id)).status]).toEqual([{ birthDate: '1990-03-04' }, 409]);
  expect((await stranger.store(id, { isOwnerConfirmed: true })).status).toBe(404);
  expect((await patient.store(id, { isOwnerConfirmed: true })).status).toBe(200);
  await clinic.jobsDone();
});

test('a shutdown in the middle is taken up again, with nothing doubled', async () => {
  const patient = await newPatient();
  const { id } = await patient.preview([[pulse(1), pulse(1), steps(2, 10)], [pulse(1)], [pulse(2), steps(1, 20)]]);
  await db.update(imports).set({ status: 'storing' }).where(eq(imports.id, id));
  const shutdown = new AbortController();
  hooks.afterBatch = () => shutdown.abort();
  await expect(storeImport.run({ importId: id }, services, shutdown.signal)).rejects.toThrow(/abort/);
  expect(await patient.values()).toEqual([70, 70, 10]);

  await storeImport.run({ importId: id }, services, new AbortController().signal);
  expect(await patient.load(id)).toMatchObject({ status: 'stored', metrics: [{ added: 4 }, { added: 2 }] });
  expect(await patient.values()).toEqual([70, 70, 10, 70, 70, 20]);
});

test('cancelling in the middle takes back what was added', async () => {
  const patient = await newPatient();
  const before = await onDisk();
  const { id } = await patient.preview([[pulse(1)], [pulse(2)], [pulse(3)]]);
  hooks.afterBatch = () => patient.read(operations.undoImport, { id });
  await patient.store(id);
  expect(await patient.load(id)).toMatchObject({ status: 'undone', removed: 1 });
  expect([await patient.rows(), await onDisk()]).toEqual([[], before]);
});

test('storing that keeps failing is taken back and explained', async () => {
  const patient = await newPatient();
  const { id } = await patient.preview([[pulse(1)], [pulse(2)]]);
  const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => log.mockRestore());
  hooks.afterBatch = () => Promise.reject(new Error('The disk is gone'));
  await patient.store(id);
  for (const pause of [5000, 60_000]) {
    await clinic.jobsDone();
    clinic.travel(pause);
  }
  expect(await patient.load(id)).toMatchObject({ status: 'failed', problem: expect.stringContaining('сбоя у нас') });
  expect([await patient.rows(), await db.$count(queued)]).toEqual([[], 0]);
});

test('an unreadable, a discarded and an abandoned file all leave the disk', async () => {
  const patient = await newPatient();
  const before = await onDisk();
  read.mockRejectedValueOnce(new UnreadableFile('Это фотография.'));
  expect(await patient.preview([])).toMatchObject({ status: 'failed', problem: 'Это фотография.' });
  await patient.read(operations.discardImport, { id: (await patient.preview([[pulse(1)]])).id });
  const { id } = await patient.preview([[pulse(2)]]);
  expect([(await patient.upload([[pulse(2)]])).body.id, await onDisk()]).toEqual([id, before + 1]);

  clinic.travel(DAY_MS);
  await removeExpired(services);
  expect(await patient.load(id)).toMatchObject({ problem: expect.stringContaining('за сутки'), metrics: [] });
  expect(await onDisk()).toBe(0);
});

test('a person has at most five unfinished imports', async () => {
  const patient = await newPatient();
  const statuses = [];
  for (let hour = 1; hour <= 6; hour++) statuses.push((await patient.upload([[pulse(hour)]])).status);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 409]);
  await clinic.jobsDone();
});
