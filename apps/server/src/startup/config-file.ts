import { readFileSync } from 'node:fs';
import type { ConfigFile } from '@medcabinet/api/contract';
import { causeOf, StartupError } from './startup-error.ts';

/** Notepad and PowerShell write a byte order mark or UTF-16. Other encodings cannot be told apart, so none is guessed. */
function textOf(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not in UTF-8: save it again in that encoding');
  }
}

export function readConfigFile(path: string, setting = 'CONFIG_FILE'): ConfigFile {
  try {
    const config: unknown = JSON.parse(textOf(readFileSync(path)));
    if (typeof config === 'object' && config !== null && !Array.isArray(config)) return config;
    throw new Error('it must hold a JSON object');
  } catch (error) {
    throw new StartupError(`Cannot read ${setting} ${path} (${causeOf(error)}).`);
  }
}
