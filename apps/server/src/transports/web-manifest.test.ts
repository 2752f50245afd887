import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { serveWebManifest } from './web-manifest.ts';

const built = { name: 'Личный кабинет', short_name: 'Кабинет', theme_color: '#0B6B63', scope: '.' };

test.each([
  [{}, built],
  [{ brand: { color: '' } }, built],
  [
    { brand: { name: 'Берёзка', color: '#2F5FD0' } },
    { name: 'Берёзка', short_name: 'Берёзка', theme_color: '#2F5FD0', scope: '.' },
  ],
])('the manifest follows the settings %j', async (config, expected) => {
  const folder = mkdtempSync(join(tmpdir(), 'medcabinet-manifest-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'manifest.webmanifest'), JSON.stringify(built));
  const app = fastify();
  serveWebManifest(app, folder, config);
  expect((await app.inject('/manifest.webmanifest')).json()).toEqual(expected);
});
