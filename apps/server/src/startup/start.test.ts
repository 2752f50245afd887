import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../database/postgres.ts';
import { administer, postgresUrl } from '../testing/database.ts';
import { readSettings } from './settings.ts';
import { start } from './start.ts';

test('a data folder that cannot be written stops a start on PostgreSQL, before the database is opened', async () => {
  const DATA_DIR = join(import.meta.filename, 'data');
  const DATABASE_URL = `postgres:///clinic?host=${encodeURIComponent(DATA_DIR)}`;
  await expect(start(readSettings({ PORT: '0', DATA_DIR, DATABASE_URL }))).rejects.toThrow(
    'Cannot write to the data folder',
  );
});

test.runIf(postgresUrl)('a database that is not in UTF-8 is refused by its encoding', async () => {
  const name = `medcabinet_test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name} template template0 encoding 'SQL_ASCII' locale 'C'`);
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  await expect(openPostgres(new URL(name, postgresUrl).href)).rejects.toThrow('its encoding is SQL_ASCII, not UTF8');
});
