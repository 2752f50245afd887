import { createClient, createSession, loadReadings, resolveConfig, uniqueKey } from '@medcabinet/api';
import { healthEvents, operations } from '@medcabinet/api/contract';
import { trackers } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { callHealth } from '../testing/clients.ts';
import { DAY_MS, NOON, openClinic } from '../testing/clinic.ts';
import { readings } from './tables.ts';

const clinic = await openClinic();
const MONTH = { start: '2027-02-08', end: '2027-03-10' };

async function openDiary() {
  const user = await clinic.addPatient();
  const personId = (await user.read(operations.profile)).id;
  async function load(id, hasExtensions = true) {
    clinic.services.settings.hasExtensions = hasExtensions;
    const session = createSession({ name: 'test' });
    session.start(user.token);
    onTestFinished(session.end);
    const client = createClient({ session, config: resolveConfig({}, clinic.origin) });
    const loaded = await loadReadings(client, { personId, tracker: trackers[id] }, MONTH, 'Europe/Moscow');
    clinic.services.settings.hasExtensions = true;
    return loaded;
  }
  return { user, personId, load };
}

test('a month of per-minute pulse arrives whole, with its one dangerous reading', async () => {
  const { user, personId, load } = await openDiary();
  await clinic.services.db.execute(sql`
    insert into readings (person_id, metric, taken_at, fields, source)
    select ${personId}, 'pulse', to_timestamp(${NOON / 1000} - n * 60),
      jsonb_build_object('value', case when n = 20000 then 171 else 60 + n % 30 end), 'import'
    from generate_series(0, 42999) n`);

  const month = await load('pulse');
  const expected = Array.from(
    { length: 43_000 },
    (_, n) => `${NOON - n * 60_000} ${n === 20_000 ? 171 : 60 + (n % 30)}`,
  );
  expect(month.map(({ at, values }) => `${at} ${values.value}`).join()).toBe(expected.reverse().join());

  const period = { startDate: (NOON - 30 * DAY_MS) / 1000, endDate: NOON / 1000, inColumns: true };
  const input = { clientId: personId, uniqueId: uniqueKey(), ...period };
  const { body } = await callHealth(clinic.origin, healthEvents.metricMonth.pulse, input, user.token);
  expect(JSON.stringify(body).length / 43_000).toBeLessThan(13);
});

test.each([
  ['weight', [{ value: 64.35, height: 160 }, { value: 63.9 }, { value: 70, height: 171.5 }]],
  ['activity', [{ steps: 900 }, { minutes: 12 }, { steps: 40, minutes: 1 }]],
  [
    'pressure',
    [
      { high: 190, low: 112 },
      { high: 120, low: 80 },
      { high: 75, low: 45 },
    ],
  ],
  ['sleep', []],
])('%s reads the same in columns as from a plain back end', async (metric, entries) => {
  const [{ personId, load }, other] = [await openDiary(), await openDiary()];
  const sources = ['import', 'manual', 'device'];
  for (const [index, fields] of entries.entries()) {
    const row = { metric, fields, takenAt: NOON - index * DAY_MS + 999, source: sources[index] };
    await clinic.services.db
      .insert(readings)
      .values([personId, other.personId].map((id) => ({ ...row, personId: id })));
  }

  const plain = await load(metric, false);
  expect(plain.map(({ values }) => values)).toEqual(entries.toReversed());
  expect(await load(metric)).toEqual(plain.map((reading, index) => ({ ...reading, source: sources.at(-1 - index) })));
});
