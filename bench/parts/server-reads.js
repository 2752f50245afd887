import { send, summaryOf, TASK_LISTS } from '../cabinet-requests.js';
import { LONG_HISTORY_EVERY, patientAt } from '../clinic-data.js';
import { withLoadedClinic } from '../loaded-clinic.js';
import { medians, percentile } from '../statistics.js';

const PATIENTS = 5000;
const CLIENTS = 20;
const PATIENTS_PER_CLIENT = 25;
const RUN_MS = 2000;
const WARM_UP_ROUNDS = 2;

const READS = {
  'Task list': {
    pathOf: (_, turn) => TASK_LISTS[turn % TASK_LISTS.length],
    isFull: ({ data, total }) => data.length > 0 && total >= data.length,
  },
  'Health summary': { pathOf: summaryOf, isFull: ({ healthIndex }) => healthIndex.isAvailable },
};

/** No two clients share a patient. The first has those with a long history; the others' are spread over the tables. */
function patientsOf(client, stored) {
  if (client === 0)
    return Array.from({ length: stored / LONG_HISTORY_EVERY }, (_, index) => patientAt(index * LONG_HISTORY_EVERY));
  const step = stored / PATIENTS_PER_CLIENT;
  return Array.from({ length: PATIENTS_PER_CLIENT }, (_, index) => patientAt(index * step + client));
}

/** Each client sends its next request as soon as it has the reply to the last. */
async function load({ url, watchProcessors }, stored, { pathOf, isFull }) {
  const spent = await watchProcessors();
  const end = performance.now() + RUN_MS;
  async function ask(_, client) {
    const patients = patientsOf(client, stored);
    const times = [];
    for (let turn = client; performance.now() < end; turn++) {
      const patient = patients[turn % patients.length];
      const start = performance.now();
      const reply = await send(url, patient, pathOf(patient, turn));
      times.push(performance.now() - start);
      if (!isFull(reply)) throw new Error(`The reply lacks what was seeded: ${JSON.stringify(reply)}`);
    }
    return times;
  }
  const byClient = await Promise.all(Array.from({ length: CLIENTS }, ask));
  const times = byClient.flat();
  const { node, postgres } = await spent();
  return {
    p95: percentile(times, 0.95),
    longP95: percentile(byClient[0], 0.95),
    rate: times.length / (RUN_MS / 1000),
    node: node / times.length,
    postgres: postgres / times.length,
  };
}

async function compare(full, tenth, name, read) {
  async function loadBoth() {
    const small = await load(tenth, PATIENTS / 10, read);
    const large = await load(full, PATIENTS, read);
    return { ...large, tenthP95: small.p95, growth: large.p95 / small.p95 };
  }
  // Unmeasured, for the compiler and the pool.
  for (let round = 0; round < WARM_UP_ROUNDS; round++) await loadBoth();
  const { p95, longP95, tenthP95, growth, rate, node, postgres } = await medians(loadBoth);
  return [
    { what: 'p95', value: p95, unit: 'ms', atMost: 50, note: `${Math.round(rate)} requests a second` },
    { what: 'p95 over that of a tenth', value: growth, unit: '×', atMost: 1.5, note: `${tenthP95.toFixed(1)} ms` },
    { what: 'p95 of long histories', value: longP95, unit: 'ms' },
    { what: 'CPU a request, Node', value: node, unit: 'ms' },
    { what: 'CPU a request, PostgreSQL', value: postgres, unit: 'ms' },
  ].map((row) => ({ ...row, what: `${name}: ${row.what}` }));
}

export const measure = () =>
  withLoadedClinic(PATIENTS / 10, (tenth) =>
    withLoadedClinic(PATIENTS, async (full) => {
      const rows = [
        { what: 'Tasks stored', value: await full.count('tasks') },
        { what: 'Readings stored', value: await full.count('readings') },
      ];
      for (const [name, read] of Object.entries(READS)) rows.push(...(await compare(full, tenth, name, read)));
      return rows;
    }),
  );
