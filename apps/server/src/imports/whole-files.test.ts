import { operations } from '@medcabinet/api/contract';
import { IMPORT_TEMPLATE, TRACKER_IDS } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { readingsCsv } from '../exports/csv/readings-csv.ts';
import { openClinic } from '../testing/clinic.ts';
import { readings } from '../trackers/tables.ts';

const clinic = await openClinic();
const { db } = clinic.services;

const idOf = async (patient) => (await patient.read(operations.profile)).id;

async function preview(patient, parts) {
  const input = { clientId: await idOf(patient), timeZone: 'Europe/Moscow', file: new File(parts, 'Дневник.csv') };
  const { id } = await patient.read(operations.uploadImport, input);
  await clinic.jobsDone();
  return patient.read(operations.diaryImport, { id });
}

async function diaryOf(personId) {
  const rows = await db.select().from(readings).where(eq(readings.personId, personId));
  return rows.map(({ metric, takenAt, fields }) => JSON.stringify([metric, takenAt, fields])).toSorted();
}

test('an exported diary adds nothing to itself, and makes an empty one the same', { timeout: 120_000 }, async () => {
  const personId = await idOf(clinic.anna);
  const exported = [];
  for await (const chunk of readingsCsv(db, { personId, timeZone: 'Asia/Vladivostok' })) exported.push(chunk);

  const { metrics } = await preview(clinic.anna, exported);
  expect(metrics.map(({ metric, found, known }) => [metric, found - known])).toEqual(TRACKER_IDS.map((id) => [id, 0]));

  const newcomer = await clinic.addPatient();
  const [{ id }, clientId] = [await preview(newcomer, exported), await idOf(newcomer)];
  await newcomer.read(operations.storeImport, { clientId, id, metrics: TRACKER_IDS });
  await clinic.jobsDone();
  expect(await diaryOf(clientId)).toEqual(await diaryOf(personId));
});

test('every column of the template is read with no question', { timeout: 60_000 }, async () => {
  const filled = await preview(await clinic.addPatient(), [IMPORT_TEMPLATE, '05.01.2026;08:30;120/80;72;68,4;36,6;97']);
  expect(filled).toMatchObject({ status: 'ready', skipped: [] });
  expect(filled.metrics.map(({ metric, samples }) => [metric, samples[0].values])).toEqual([
    ['accurate-pressure', { high: 120, low: 80 }],
    ['pulse', { value: 72 }],
    ['oxygen', { value: 97 }],
    ['temperature', { value: 36.6 }],
    ['weight', { value: 68.4 }],
  ]);
});
