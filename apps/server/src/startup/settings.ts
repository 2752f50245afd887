import { resolve } from 'node:path';
import type { ConfigFile } from '@medcabinet/api/contract';
import { readPaymentSettings, type PaymentSettings } from '../payments/settings.ts';
import { readConfigFile } from './config-file.ts';
import { readChoice, type Environment } from './environment.ts';
import { isLoopback } from './loopback.ts';
import { StartupError } from './startup-error.ts';

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | undefined;
  mode: 'demo' | 'production';
  /** Where patients reach this server, with no trailing slash. Always set in production. */
  publicOrigin: string | undefined;
  payments: PaymentSettings;
  hasExtensions: boolean;
  allowsRemoteDemo: boolean;
  /** The operator's part of `/config.json`. */
  config: ConfigFile;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new StartupError(`PORT must be a whole number from 0 to 65535, not ${JSON.stringify(text)}.`);
}

function readDatabaseUrl(text: string): string {
  if (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text)) return text;
  // The value is not repeated, because it may hold a password.
  throw new StartupError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
}

/** An empty variable counts as unset. */
export function readSettings(env: Environment): Settings {
  const mode = readChoice(env, 'MODE', ['demo', 'production']);
  const settings: Settings = {
    port: readPort(env.PORT || '3000'),
    host: env.HOST || '127.0.0.1',
    dataDir: resolve(env.DATA_DIR || '.data'),
    databaseUrl: env.DATABASE_URL ? readDatabaseUrl(env.DATABASE_URL) : undefined,
    mode,
    publicOrigin: env.PUBLIC_ORIGIN || undefined,
    payments: readPaymentSettings(env, mode),
    hasExtensions: readChoice(env, 'EXTENSIONS', ['on', 'off']) === 'on',
    allowsRemoteDemo: readChoice(env, 'ALLOW_REMOTE_DEMO', ['off', 'on']) === 'on',
    config: env.CONFIG_FILE ? readConfigFile(env.CONFIG_FILE) : {},
  };
  if (settings.mode === 'production') {
    throw new StartupError('MODE=production needs a real SMS gateway, and this version has none. Use MODE=demo.');
  }
  if (!isLoopback(settings.host) && !settings.allowsRemoteDemo) {
    throw new StartupError(
      `HOST ${JSON.stringify(settings.host)} is not a loopback address, and the demo has known passwords and shows login codes. Set ALLOW_REMOTE_DEMO=on to serve it anyway.`,
    );
  }
  return settings;
}
