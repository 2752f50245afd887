import { operations } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { sessions } from '../auth/tables.ts';
import { cards } from '../cards/tables.ts';
import { persons } from '../profile/tables.ts';
import { NOON, openClinic } from '../testing/clinic.ts';
import { readings } from '../trackers/tables.ts';

const clinic = await openClinic();
const { db } = clinic.services;

async function newPatient() {
  const user = await clinic.addPatient();
  const clientId = (await user.read(operations.profile)).id;
  await db.insert(readings).values({ personId: clientId, metric: 'weight', takenAt: NOON, fields: { value: 70.5 } });
  const link = async (format, changes) =>
    (await user.read(operations.exportLink, { clientId, format, timeZone: 'Asia/Omsk', ...changes })).src;
  return { ...user, clientId, link };
}

const open = (link) => fetch(clinic.origin + link);
const nameOf = ({ headers }) => decodeURIComponent(headers.get('content-disposition').split("UTF-8''")[1]);

test("streams one person's readings in her zone, with no tariff, under a name that any disk takes", async () => {
  const patient = await newPatient();
  await db
    .update(cards)
    .set({ expiresAt: NOON - 1 })
    .where(eq(cards.id, patient.cardId));
  await db.update(persons).set({ lastName: '../Ёлкина-"Ли"\r\n😀' }).where(eq(persons.id, patient.clientId));
  const response = await open(await patient.link('csv'));
  expect(nameOf(response)).toBe('Измерения, Ёлкина- Ли Пётр, 10.03.2027.csv');
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'transfer-encoding': 'chunked',
    'cache-control': 'no-store',
  });
  const rows = (await response.text()).trim().split('\r\n').slice(1);
  expect(rows).toEqual([expect.stringMatching(/^10\.03\.2027;15:00:00;.*70,5/)]);
  expect(await patient.read(operations.exportContents, { clientId: patient.clientId })).toEqual({
    readings: 1,
    courses: 0,
    labReports: 0,
  });
});

test('streams the FHIR bundle', async () => {
  const response = await open(await (await newPatient()).link('fhir'));
  expect(nameOf(response)).toBe('Дневник FHIR, Тестов Пётр, 10.03.2027.json');
  expect((await response.json()).entry.map(({ resource }) => resource.resourceType)).toEqual([
    'Patient',
    'Observation',
  ]);
});

test('a link opens only its own file, for five minutes', async () => {
  const patient = await newPatient();
  const link = await patient.link('csv');
  expect((await open(link.replace(`/${patient.clientId}/`, '/1/'))).status).toBe(410);
  expect((await open(link.replace('/csv', '/fhir'))).status).toBe(410);
  expect((await open(link.replace('Omsk', 'Nowhere'))).status).toBe(422);
  clinic.travel(299_000);
  expect((await open(link)).status).toBe(200);
  clinic.travel(1000);
  expect((await open(link)).status).toBe(410);
});

test('a link ends with its relative and with its session', async () => {
  const patient = await newPatient();
  const [child] = await db.insert(persons).values({ accountId: patient.id, isHolder: false }).returning();
  const [own, childs] = [await patient.link('csv'), await patient.link('csv', { clientId: child.id })];
  await db.update(persons).set({ removedAt: NOON }).where(eq(persons.id, child.id));
  expect((await open(childs)).status).toBe(404);
  await db.delete(sessions).where(eq(sessions.accountId, patient.id));
  expect((await open(own)).status).toBe(410);
});
