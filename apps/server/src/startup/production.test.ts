import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { checkSecretKey } from '../keys/check-secret-key.ts';
import { keyFor } from '../keys/key-for.ts';
import { signingKeys } from '../keys/tables.ts';
import { openTestDatabase } from '../testing/database.ts';
import { readDataSettings, readSettings } from './settings.ts';
import { warningsAbout } from './warnings.ts';

const folder = mkdtempSync(join(tmpdir(), 'medcabinet-settings-'));
const { db, close } = await openTestDatabase();
afterAll(() => close().then(() => rmSync(folder, { recursive: true })));

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const [KEY, OTHER_KEY] = ['0123456789abcdef'.repeat(4), 'fedcba9876543210'.repeat(4)];
const COMPLETE = {
  MODE: 'production',
  DATABASE_URL: 'postgres://127.0.0.1/medcabinet',
  PUBLIC_ORIGIN: 'https://cabinet.example.org',
  SECRET_KEY: KEY,
  SMS_URL: 'https://sms.example.org/?to={phone}&text={text}',
  SMTP_URL: 'smtp://mail.example.org',
  MAIL_FROM: 'cabinet@example.org',
  CONFIG_FILE: fileOf(
    'config.json',
    '{"contacts":{"supportPhone":"8 800"},"documents":[{"title":"П","url":"/p.pdf"}]}',
  ),
};
const read = (changes) => readSettings({ ...COMPLETE, ...changes });

test('what is wrong is named together with what is missing', () => {
  const missing = { DATABASE_URL: '', SMTP_URL: '' };
  const wrong = {
    PORT: 'eighty',
    SECRET_KEY: 'short',
    PUBLIC_ORIGIN: 'https://cabinet.example.org/lk',
    TRUSTED_PROXIES: 'nginx',
    SMS_METHOD: 'PATCH',
    CONFIG_FILE: 'absent',
  };
  const lines = Object.keys({ ...missing, ...wrong }).map((name) => `\\n.*${name}.*`);
  expect(() => read({ ...missing, ...wrong })).toThrow(new RegExp(`^MODE=production needs:${lines.join('')}$`));
});

test.each([
  [{ SECRET_KEY: '0'.repeat(64) }, 'SECRET_KEY must be'],
  [{ SECRET_KEY_FILE: 'key' }, 'not both'],
  [{ SECRET_KEY: '', SECRET_KEY_FILE: KEY }, /^Cannot read the file that SECRET_KEY_FILE names \(ENOENT\)\.$/],
  [{ METRICS_TOKEN: 'metrics' }, 'METRICS_TOKEN must be'],
  [{ SMS_DAILY_CAP: '0' }, 'SMS_DAILY_CAP must be'],
  [{ SHUTDOWN_TIMEOUT: '20s' }, 'SHUTDOWN_TIMEOUT must be'],
  [{ STAFF_SECOND_FACTOR: 'off' }, 'STAFF_SECOND_FACTOR must be on'],
  [{ LOG_LEVEL: 'trace' }, 'LOG_LEVEL must be'],
  [{ TRUSTED_PROXIES: '0.0.0.0/0' }, 'TRUSTED_PROXIES must'],
  [{ TRUSTED_PROXIES: '10.0.0.0/33' }, 'TRUSTED_PROXIES must'],
])('%j is refused', (changes, words) => {
  expect(() => read(changes)).toThrow(words);
});

test('a secret may come from a file, for the server and for the commands', () => {
  const DATABASE_URL_FILE = fileOf('database', `${COMPLETE.DATABASE_URL}\n`);
  const fromFiles = { SECRET_KEY: '', SECRET_KEY_FILE: fileOf('key', `${KEY}\n`), DATABASE_URL: '', DATABASE_URL_FILE };
  expect(read(fromFiles)).toEqual(read());
  expect(readDataSettings({ DATABASE_URL_FILE }).databaseUrl).toBe(COMPLETE.DATABASE_URL);
});

test('an untrusted proxy and a gateway without TLS are warned of', () => {
  const SMS_URL = COMPLETE.SMS_URL.replace('https', 'http');
  expect(warningsAbout(read({ SMS_URL })).join()).toMatch(/TRUSTED_PROXIES.*SMS_URL/);
  expect(warningsAbout(read({ TRUSTED_PROXIES: '10.0.0.0/8, ::1', EXTENSIONS: 'off' }))).toEqual([]);
});

test('a key depends on its purpose and on SECRET_KEY, and none is kept in the database', async () => {
  const hexOf = async (secretKey, purpose) => (await keyFor({ db, settings: { secretKey } }, purpose)).toString('hex');
  const keys = [await hexOf(KEY, 'codes'), await hexOf(KEY, 'fileLinks'), await hexOf(OTHER_KEY, 'codes')];
  expect([new Set(keys).size, await hexOf(KEY, 'codes'), await db.$count(signingKeys)]).toEqual([3, keys[0], 0]);
});

test('a database takes another SECRET_KEY only when told to', async () => {
  const check = (changes) => checkSecretKey(db, read(changes));
  await check();
  await check();
  await expect(check({ SECRET_KEY: OTHER_KEY })).rejects.toThrow('ACCEPT_NEW_SECRET_KEY');
  await check({ SECRET_KEY: OTHER_KEY, ACCEPT_NEW_SECRET_KEY: 'on' });
  await check({ SECRET_KEY: OTHER_KEY });
  await expect(check()).rejects.toThrow('is not the one');
});
