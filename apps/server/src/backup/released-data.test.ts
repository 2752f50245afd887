import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { brotliDecompressSync, constants } from 'node:zlib';
import { chatOperations, healthEvents, operations } from '@medcabinet/api/contract';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { openEmbedded } from '../database/embedded.ts';
import { createOutbox } from '../demo/outbox.ts';
import { createInProcessBus } from '../events/event-bus.ts';
import { openFileStore } from '../files/open-file-store.ts';
import { linkTo } from '../files/signed-links.ts';
import { createServer } from '../server.ts';
import { readSettings } from '../startup/settings.ts';
import { callHealth } from '../testing/clients.ts';
import { DAY_MS, userAt } from '../testing/clinic.ts';
import { scratchFolder } from '../testing/scratch-folder.ts';

const RELEASES = resolve(import.meta.dirname, '../../released-data');
const releases = (await readdir(RELEASES)).sort();
const scratch = await scratchFolder();

async function serve(release, now) {
  const cwd = join(scratch, release);
  const params = { [constants.BROTLI_DECODER_PARAM_LARGE_WINDOW]: 1 };
  const input = brotliDecompressSync(await readFile(join(RELEASES, release, 'data.tar.br')), { params });
  await mkdir(cwd);
  execFileSync('tar', ['-xf', '-'], { cwd, input });
  const settings = readSettings({ DATA_DIR: join(cwd, 'data') });
  const { db, close } = await openEmbedded(settings.dataDir);
  const fileStore = await openFileStore(settings);
  const services = { settings, db, fileStore, events: createInProcessBus(), ...createOutbox(db), now: () => now };
  const server = createServer(services);
  onTestFinished(() => server.close().then(close));
  return { services, origin: await server.listen({ host: '127.0.0.1', port: 0 }) };
}

test('some release has left its data', () => expect(releases).not.toEqual([]));

test.each(releases)('the data folder made at %s opens ten years later with all that it held', async (release) => {
  const kept = JSON.parse(await readFile(join(RELEASES, release, 'contents.json'), 'utf8'));
  const { services, origin } = await serve(release, Date.parse(kept.madeAt) + 3650 * DAY_MS);

  const rows = {};
  for (const table of Object.keys(kept.rows)) rows[table] = await services.db.$count(sql.raw(table));
  expect(rows).toEqual(kept.rows);

  const { token } = await userAt(origin).read(operations.login, { login: '79000000001', password: 'demo-patient' });
  const anna = userAt(origin, token);
  const profile = await anna.read(operations.profile);
  expect(JSON.stringify(profile)).toContain('Демидова');
  expect(await anna.read(chatOperations.messages, { chatId: 1001, limit: 100 })).not.toEqual([]);
  const envelope = { clientId: profile.id, uniqueId: 'one' };
  const { body: recordings } = await callHealth(origin, healthEvents.ecgList, envelope, token);
  expect(recordings).toHaveLength(kept.rows.ecg_recordings);
  expect((await callHealth(origin, healthEvents.ecgDetail, { ...envelope, id: recordings[0].id }, token)).status).toBe(
    200,
  );

  const files = {};
  for (const id of Object.keys(kept.files)) {
    const response = await fetch(origin + (await linkTo(services, Number(id))));
    files[id] = createHash('sha256')
      .update(Buffer.from(await response.arrayBuffer()))
      .digest('hex');
  }
  expect(files).toEqual(kept.files);
});
