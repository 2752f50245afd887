import { text } from 'node:stream/consumers';
import { indexStructureDefinitionBundle, validateResource } from '@medplum/core';
import { readJson } from '@medplum/definitions';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { persons } from '../../profile/tables.ts';
import { NOON, openClinic } from '../../testing/clinic.ts';
import { readings } from '../../trackers/tables.ts';
import { fhirBundle } from './bundle.ts';

const clinic = await openClinic();
const { db } = clinic.services;

for (const name of ['types', 'resources']) indexStructureDefinitionBundle(readJson(`fhir/r4/profiles-${name}.json`));
const profiles = readJson('fhir/r4/profiles-others.json').entry.map(({ resource }) => resource);

const holderOf = async ({ id }) =>
  (await db.select().from(persons).where(eq(persons.accountId, id))).find(({ isHolder }) => isHolder).id;

const exported = async (personId, changes = {}) =>
  JSON.parse(await text(fhirBundle(db, { personId, timeZone: 'Europe/Moscow', now: NOON, ...changes })));

const resourcesOf = (bundle) => bundle.entry.map(({ resource }) => resource);
const withCode = (bundle, code) => resourcesOf(bundle).filter((each) => each.code?.coding?.[0].code === code);
/** The validator is slow, and a year of readings has only a few shapes. */
const oneOfEachShape = (resources) => [
  ...new Map(resources.map((each) => [JSON.stringify({ ...each, id: 0 }).replace(/[\d.]+/g, '0'), each])).values(),
];

const anna = await holderOf(clinic.anna);
const bundle = await exported(anna);

test('an outside validator accepts the demo diary, and rejects a planted fault', () => {
  const resources = oneOfEachShape(resourcesOf(bundle));
  expect(new Set(resources.map(({ resourceType }) => resourceType))).toEqual(
    new Set(['Patient', 'Observation', 'MedicationStatement', 'DiagnosticReport']),
  );
  const sample = { ...bundle, entry: bundle.entry.filter(({ resource }) => resources.includes(resource)) };
  expect(validateResource(sample).filter(({ severity }) => severity === 'error')).toEqual([]);

  const planted = structuredClone(sample);
  delete planted.entry[1].resource.status;
  expect(() => validateResource(planted)).toThrow('Missing required property');
});

test.each([
  // This validator cannot match the nested slices of the profile `bp`: its two components are checked below.
  ['vitalsigns', '85354-9'],
  ['heartrate', '8867-4'],
  ['oxygensat', '2708-6'],
  ['bodytemp', '8310-5'],
  ['bodyweight', '29463-7'],
  ['bodyheight', '8302-2'],
  ['bmi', '39156-5'],
])('a vital sign meets the profile %s', (id, code) => {
  const [observation] = withCode(bundle, code);
  const profile = profiles.find((each) => each.id === id);
  expect(validateResource(observation, { profile }).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(() => validateResource({ ...observation, category: undefined }, { profile })).toThrow('category');
});

test('references resolve, nothing is empty, and every time has a zone, which validators do not check', () => {
  const urls = new Set(bundle.entry.map(({ fullUrl }) => fullUrl));
  const json = JSON.stringify(bundle);
  expect(urls.size).toBe(bundle.entry.length);
  expect([...urls].filter((url) => !/^urn:uuid:[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(url))).toEqual([]);
  expect([...json.matchAll(/"reference":"(.*?)"/g)].filter(([, url]) => !urls.has(url))).toEqual([]);
  expect(json).not.toMatch(/:(?:""|\[\]|\{\}|null)/);
  const times = json.match(/\d{4}-\d\d-\d\dT[^"]*/g);
  expect([times.length > 500, times.filter((time) => !/T\d\d:\d\d:\d\d\+03:00$/.test(time))]).toEqual([true, []]);
});

test('a later export for a period keeps the same addresses', async () => {
  const period = { start: '2027-03-01', end: '2027-03-05' };
  const part = await exported(anna, { period, now: NOON + 1000 });
  const days = withCode(part, '85354-9').map(({ effectiveDateTime }) => effectiveDateTime.slice(0, 10));
  expect([days.length > 0, days.filter((day) => day < period.start || day > period.end)]).toEqual([true, []]);
  const known = new Map(bundle.entry.map((entry) => [entry.fullUrl, entry]));
  expect(part.entry.map(({ fullUrl }) => known.get(fullUrl))).toEqual(part.entry);
});

test('gives each reading once, in the units of its code, and no other person’s', async () => {
  const personId = await holderOf(await clinic.addPatient());
  const at = Date.parse('2027-03-02T01:30:00Z');
  const rows = [
    ['accurate-pressure', { high: 128, low: 82 }],
    ['sleep', { value: 450 }],
    ['activity', { steps: 1000 }],
    ['activity', { steps: 500, minutes: 20 }],
    ...Array.from({ length: 1001 }, () => ['pulse', { value: 66 }]),
  ];
  await db.insert(readings).values(rows.map(([metric, fields]) => ({ personId, metric, takenAt: at, fields })));
  const own = await exported(personId, { timeZone: 'America/St_Johns' });
  expect(new Set(own.entry.map(({ fullUrl }) => fullUrl)).size).toBe(1 + 4 + 1001);
  expect(['85354-9', '93832-4', '41950-7'].flatMap((code) => withCode(own, code))).toMatchObject([
    {
      effectiveDateTime: '2027-03-01T22:00:00-03:30',
      component: [
        { code: { coding: [{ code: '8480-6' }] }, valueQuantity: { value: 128, code: 'mm[Hg]' } },
        { code: { coding: [{ code: '8462-4' }] }, valueQuantity: { value: 82, code: 'mm[Hg]' } },
      ],
    },
    { valueQuantity: { value: 7.5, code: 'h' } },
    { effectiveDateTime: '2027-03-01', valueQuantity: { value: 1500, code: '/d' } },
  ]);
});

test('a lab value has its unit, range and flag', () => {
  expect(withCode(bundle, '718-7')[0]).toMatchObject({
    valueQuantity: { code: 'g/L' },
    referenceRange: [{ low: { code: 'g/L' }, high: { code: 'g/L' } }],
    interpretation: [{ coding: [{ code: expect.stringMatching(/^[NLH]$/) }] }],
  });
});
