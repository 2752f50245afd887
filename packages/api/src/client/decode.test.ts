import { expect, it } from 'vitest';
import { loadBookingSteps } from '../booking/calls.ts';
import { loadCards } from '../cards/calls.ts';
import { openTask, patient, wireCards } from '../fixtures/sample-data.ts';
import { loadProfile } from '../profile/calls.ts';
import { loadTasks } from '../tasks/calls.ts';
import { defaultListQuery } from '../tasks/list-query.ts';
import { clientAnswering, json } from '../testing/fake-back-end.ts';

it('keeps the good rows of a list, and reports each oddity once and without its value', async () => {
  const data = [
    { ...openTask, diagnosis: 'секрет' },
    { id: 'x' },
    { ...openTask, id: 2, task_status_id: 77, executor: 5 },
  ];
  const { client, discrepancies } = clientAnswering(() => json({ data, total: 3 }));
  await loadTasks(client, defaultListQuery);
  const { rows } = await loadTasks(client, defaultListQuery);

  expect(rows.map(({ id, status }) => [id, status])).toEqual([
    [1042, 'inProcess'],
    [2, 'unknown'],
  ]);
  expect(discrepancies).toEqual([
    { path: 'tasks.data[].diagnosis', problem: 'unknownField' },
    { path: 'tasks.data', problem: 'badRow' },
    { path: 'tasks.data[].executor', problem: 'badField' },
  ]);
});

it('keeps a step or field of an unknown type as unsupported instead of dropping it', async () => {
  const fields = [{ type: 'hologram', field: 'scan', required: 1 }];
  const steps = [{ type_step: 'describe_your_problem', data: { fields } }, { type_step: 'interview' }];
  const { client } = clientAnswering(() => json({ steps }));
  expect(await loadBookingSteps(client, 1)).toMatchObject([
    { kind: 'describe', fields: [{ name: 'scan', type: 'unsupported', isRequired: true }] },
    { kind: 'unsupported' },
  ]);
});

it.each([
  [{ sex: 0 }, { sex: 'female' }],
  [{ sex: 'М' }, { sex: 'male' }],
  [{ sex: true }, { sex: 'male' }],
  [{ sex: null }, { sex: undefined }],
  [{ first_name: '-' }, { firstName: undefined }],
  [{ date_of_birth: -372_384_000 }, { birthDate: '1958-03-15' }],
  [{ date_of_birth: 0 }, { birthDate: '1970-01-01' }],
  [{ date_of_birth: '15.03.1958' }, { birthDate: '1958-03-15' }],
  [{ date_of_birth: 1e15 }, { birthDate: undefined }],
])('reads a profile with %j', async (wire, expected) => {
  const { client } = clientAnswering(() => json({ ...patient, ...wire }));
  expect(await loadProfile(client)).toMatchObject(expected);
});

it('names a card by card_client_id, reads no expiry as none, and fetches past the first 50', async () => {
  const { client } = clientAnswering(({ query }) =>
    json({ data: Array(query.page === '1' ? 50 : 1).fill({ ...wireCards[0], expiration_date: null }), total: 51 }),
  );
  const cards = await loadCards(client);
  expect(cards).toHaveLength(51);
  expect(cards[0]).toMatchObject({ id: 501, expiresAt: undefined });
});
