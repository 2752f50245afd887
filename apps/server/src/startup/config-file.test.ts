import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readConfigFile } from './config-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'medcabinet-config-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(bytes) {
  writeFileSync(join(folder, 'config.json'), bytes);
  return readConfigFile(join(folder, 'config.json'));
}

const saved = '\ufeff{\r\n"brand": {"name": "Берёзка"}\r\n}\r\n';

test.each([
  ['UTF-8 with a byte order mark', Buffer.from(saved)],
  ['UTF-16, little-endian', Buffer.from(saved, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(saved, 'utf16le').swap16()],
])('reads %s', (_name, bytes) => {
  expect(read(bytes)).toEqual({ brand: { name: 'Берёзка' } });
});

test('refuses Windows-1251 instead of garbling the name', () => {
  expect(() => read(Buffer.from('{"brand": {"name": "\xc1\xe5\xf0\xb8\xe7\xea\xe0"}}', 'latin1'))).toThrow(
    'not in UTF-8',
  );
});
