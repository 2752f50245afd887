import { chatOperations, healthEvents, operations } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { createServer } from '../server.ts';
import { tasks } from '../tasks/tables.ts';
import { openClinic } from '../testing/clinic.ts';
import { featureSamples } from '../testing/feature-samples.ts';
import { routesBesideTheContract } from '../testing/other-routes.ts';
import { addOutsiders } from '../testing/outsiders.ts';
import { sampleInputs, ways } from '../testing/samples.ts';

const listed = (key) => featureSamples.flatMap((feature) => feature[key] ?? []);

/** Ids that name nothing private: catalogue entries, a position in a chat that is itself guarded, and a request's mark. */
const CATALOGUE_IDS = [
  'service_id',
  'medical_area_id',
  'executor_id',
  'tariff_id',
  'slot_id',
  'lastId',
  'uniqueId',
  ...listed('catalogueIds'),
];
const PUBLIC_CALLS = ['capabilities', ...listed('publicCalls')];
const REFUSALS = Object.assign({}, ...listed('refusals'));
const MISSING_ID = 2_000_000_000;

const flatten = (tree) => Object.values(tree).flatMap((node) => ('reply' in node ? node : flatten(node)));
const declarations = flatten({ operations, chatOperations, healthEvents });

function fieldPaths(schema) {
  const { shape = {}, innerType, element, items = [], options = [] } = schema._zod.def;
  return [
    ...Object.entries(shape).flatMap(([name, field]) => [name, ...fieldPaths(field).map((path) => `${name}.${path}`)]),
    ...[innerType, element, ...items, ...options].filter(Boolean).flatMap(fieldPaths),
  ];
}

function faultsOf({ id, access, input }) {
  if (access === 'public' ? !PUBLIC_CALLS.includes(id) : !access?.roles?.length) return [`${id} has no access rule`];
  // A diary's rows are looked up under the person whom the rule guards; each feature's tests try a stranger's row.
  const namesDiaryRow = (path) => /diary/i.test(access.owns?.clientId ?? '') && /(^|\.)ids?$/.test(path);
  return fieldPaths(input)
    .filter((path) => !namesDiaryRow(path))
    .filter((path) => /(^|[_.])ids?(\[\])?$|Ids?$/.test(path))
    .filter((path) => !access.owns?.[path] && !CATALOGUE_IDS.includes(path) && !CATALOGUE_IDS.includes(`${id}.${path}`))
    .map((path) => `${id} does not guard ${path}`);
}

const clinic = await openClinic();
const { anna, boris, doctor, admin } = clinic;
const samples = await sampleInputs(clinic);
const colleague = await clinic.addSpecialist(1);
const strangers = Object.entries({
  'another patient': { ...boris, role: 'patient' },
  'a specialist of the same area': { ...colleague, role: 'specialist' },
  ...(await addOutsiders(clinic)),
});

/** A session for one call, because some calls end the caller's others. */
const tokenOf = async ({ id }) => (await clinic.signIn(id)).token;

const expectAdmitted = ({ id }, { status, body }) =>
  expect(status === 200 ? status : (body.code ?? status)).toBe(REFUSALS[id] ?? 200);

async function strayRoutes(plant) {
  const app = createServer(clinic.services);
  const routes = [];
  app.addHook(
    'onRoute',
    ({ method, url }) => void routes.push(`${String(method)} ${url.replaceAll(/:(\w+)/g, '{$1}')}`),
  );
  plant?.(app);
  await app.ready();
  await app.close();
  const known = [
    ...Object.values(operations).map(({ method, path }) => `${method} ${path}`),
    ...routesBesideTheContract,
  ];
  expect(routes).toEqual(expect.arrayContaining(known));
  return routes.filter((route) => !known.includes(route.replace(/^HEAD/, 'GET')));
}

describe('the audit of the contract', () => {
  test('finds a rule on every declaration and a guard on every private id', () => {
    expect(declarations.flatMap(faultsOf)).toEqual([]);
  });

  test('has a sample input and a transport for every declaration', () => {
    const ids = new Set(declarations.map(({ id }) => id));
    expect(new Set(Object.keys(samples))).toEqual(ids);
    expect(new Set(ways.map(({ declaration }) => declaration.id))).toEqual(ids);
  });

  test.each([undefined, 'public', { roles: [] }])('fails for a planted declaration whose access is %j', (access) => {
    expect(faultsOf({ ...operations.profile, id: 'planted', access })).toEqual(['planted has no access rule']);
  });

  test.each([
    ['id', { id: z.int() }],
    ['person_id', { person_id: z.optional(z.int()) }],
    ['fileIds', { fileIds: z.array(z.int()) }],
    ['rows.clientId', { rows: z.array(z.object({ clientId: z.int() })) }],
  ])('fails for a planted declaration that leaves %s unguarded', (path, shape) => {
    const planted = { ...operations.profile, id: 'planted', input: z.object(shape) };
    expect(faultsOf(planted)).toEqual([`planted does not guard ${path}`]);
  });

  test('finds no route outside the contract', async () => {
    expect(await strayRoutes()).toEqual([]);
  });

  test('fails for a planted route', async () => {
    expect(await strayRoutes((app) => app.post('/api/v1/export', async () => ({})))).toEqual(['POST /api/v1/export']);
  });
});

describe.each(ways.filter(({ declaration }) => declaration.access !== 'public'))('$name', ({ declaration, send }) => {
  const { roles, owns = {} } = declaration.access;
  const sample = samples[declaration.id];
  const users = { patient: anna, specialist: doctor, admin };
  const statusFor = async (token, input = sample) => (await send(clinic, input, token)).status;

  test('is refused to a visitor and to a made-up token', async () => {
    expect([await statusFor(undefined), await statusFor('made-up')]).toEqual([401, 401]);
  });

  test.for(Object.keys(users).filter((role) => !roles.includes(role)))('is refused to any %s', async (role) => {
    expect(await statusFor(await tokenOf(users[role]))).toBe(403);
    expect(await statusFor(await tokenOf(users[role]), { ...sample, stray: 1 })).toBe(403);
  });

  const trespassers = strangers.filter(([, { role }]) => roles.includes(role));
  test.for(trespassers.length > 0 ? Object.keys(owns) : [])(
    'hides its %s from every stranger, like one that does not exist',
    async (field) => {
      const owner = users[trespassers[0][1].role];
      const missing = await send(clinic, { ...sample, [field]: MISSING_ID }, await tokenOf(owner));
      expect(missing.status).toBe(404);
      for (const [who, { token }] of trespassers) {
        const { status, body } = await send(clinic, sample, token);
        expect({ who, status, body }).toEqual({ who, status: 404, body: missing.body });
      }
      expect(await statusFor(trespassers[0][1].token, { ...sample, stray: null })).toBe(404);
    },
  );

  test.for(roles)('answers the %s who may reach it', async (role) => {
    expectAdmitted(declaration, await send(clinic, sample, await tokenOf(users[role])));
  });
});

// Nothing that a read without an id gives another patient or specialist is about the first patient.
const unnamedReads = ways.filter(
  ({ declaration: { method, access } }) =>
    method === 'GET' && access.roles?.some((role) => role !== 'admin') && !access.owns,
);
test.for(unnamedReads)('$name shows a stranger nothing of the first patient', async ({ declaration, send }) => {
  const stranger = declaration.access.roles.includes('patient') ? boris : colleague;
  const { status, body } = await send(clinic, samples[declaration.id], await tokenOf(stranger));
  expect(status).toBe(200);
  expect(JSON.stringify(body)).not.toMatch(/Демидова|горло|10002000300[123]/);
});

test.for(ways.filter(({ declaration }) => declaration.access === 'public'))(
  '$name is open to a visitor',
  async ({ declaration, send }) => {
    expectAdmitted(declaration, await send(clinic, samples[declaration.id]));
  },
);

test('an unassigned task is open to the specialists of its area and to no others', async () => {
  const { id } = await boris.book();
  await clinic.services.db.update(tasks).set({ specialistId: null }).where(eq(tasks.id, id));
  const paediatrician = await clinic.addSpecialist(2);

  expect((await colleague.read(operations.deskTasks)).data).toMatchObject([{ id }]);
  expect((await colleague.call(operations.deskTask, { id })).status).toBe(200);
  expect(await paediatrician.read(operations.deskTasks)).toEqual({ data: [], total: 0 });
  expect((await paediatrician.call(operations.deskTask, { id })).status).toBe(404);
});
