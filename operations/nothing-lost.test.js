import { describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { startServer } from '../scripts/servers/built-server.js';
import { startPostgres } from '../scripts/servers/postgres.js';
import { previewImport } from './cluster/import-job.js';
import { BORIS, signIn } from './cluster/user.js';
import { startWriters } from './cluster/writers.js';

const KILLS = 20;

async function killUnderWrites(context, server) {
  const patient = await signIn(server, BORIS);
  const job = await previewImport(patient);
  const writers = await startWriters(context, patient);
  for (let kill = 1; kill <= KILLS; kill++) {
    await writers.progress();
    if (kill === KILLS) await job.store();
    // Each kill meets the writes at another point.
    await pause((kill * 37) % 100 || 50);
    await server.stop('SIGKILL');
    await server.startAgain();
  }
  await writers.progress();
  await writers.stopAndCheck();
  await job.checkStored();
}

describe(
  `after ${KILLS} kills every acknowledged write is there once, and a job is finished`,
  { concurrency: 2 },
  () => {
    test('on PostgreSQL', async (context) => {
      const postgres = await startPostgres();
      context.after(postgres.dispose);
      const server = await startServer({ DATABASE_URL: postgres.url });
      await killUnderWrites(context, server).finally(server.dispose);
    });

    test('on the embedded database', async (context) => {
      const server = await startServer();
      await killUnderWrites(context, server).finally(server.dispose);
    });
  },
);
