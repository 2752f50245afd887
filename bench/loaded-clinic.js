import { existsSync, readFileSync } from 'node:fs';
import pg from 'pg';
import { startServer } from '../scripts/servers/built-server.js';
import { seedClinic } from './clinic-data.js';
import { startPostgres } from '../scripts/servers/postgres.js';

const TICK_MS = 10;

/** Only Linux tells it this finely. */
function processorTime(id) {
  if (!existsSync(`/proc/${id}/stat`)) return NaN;
  const [user, system] = readFileSync(`/proc/${id}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) * TICK_MS;
}

/** Runs `work` against the built server, on a PostgreSQL of its own that holds this many patients. */
export async function withLoadedClinic(patients, work) {
  const postgres = await startPostgres();
  const database = new pg.Client(postgres.url);
  let server;

  async function backendTimes() {
    const { rows } = await database.query("select pid from pg_stat_activity where backend_type = 'client backend'");
    return new Map(rows.map(({ pid }) => [pid, processorTime(pid)]));
  }

  /** The function that it resolves with gives the milliseconds of CPU spent since. */
  async function watchProcessors() {
    const [node, backends] = [processorTime(server.pid()), await backendTimes()];
    return async () => ({
      node: processorTime(server.pid()) - node,
      postgres: [...(await backendTimes())].reduce((sum, [id, time]) => sum + time - (backends.get(id) ?? 0), 0),
    });
  }

  try {
    server = await startServer({ DATABASE_URL: postgres.url });
    await database.connect();
    await seedClinic(database, patients);
    const count = async (rows) => Number((await database.query(`select count(*) from ${rows}`)).rows[0].count);
    return await work({ url: server.url, pid: server.pid(), databaseUrl: postgres.url, count, watchProcessors });
  } finally {
    await database.end();
    await server?.dispose();
    postgres.dispose();
  }
}
