import { isIP } from 'node:net';
import { resolve } from 'node:path';
import type { ConfigFile } from '@medcabinet/api/contract';
import { readSecret } from '../keys/settings.ts';
import { readS3Settings, type S3Settings } from '../files/s3/settings.ts';
import { readMailSettings, type MailSettings } from '../mail/settings.ts';
import { readSmsSettings, type SmsSettings } from '../sms/settings.ts';
import { readPaymentSettings, type PaymentSettings } from '../payments/settings.ts';
import { readAnalyserSettings, type AnalyserSettings } from '../studies/analyser/settings.ts';
import { readCallSettings, type CallSettings } from '../video/settings.ts';
import { readConfigFile } from './config-file.ts';
import { readChoice, type Environment } from './environment.ts';
import { isLoopback } from './loopback.ts';
import { requireProductionSettings } from './production.ts';
import { StartupError } from './startup-error.ts';

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | undefined;
  /** Unset when files are kept in the data folder. */
  s3: S3Settings | undefined;
  mode: 'demo' | 'production';
  /** What every key derives from. Always set in production, and never in the demo. */
  secretKey: string | undefined;
  /** Where patients reach this server, with no trailing slash. Always set in production. */
  publicOrigin: string | undefined;
  /** Addresses or networks whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  /** Unset in the demo, which sends nothing. */
  sms: SmsSettings | undefined;
  mail: MailSettings | undefined;
  analyser: AnalyserSettings | undefined;
  payments: PaymentSettings;
  calls: CallSettings;
  hasExtensions: boolean;
  /** Of staff. Always in production. */
  requiresSecondFactor: boolean;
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

function readOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol.startsWith('http') && url.href === `${url.origin}/`) return url.origin;
  throw new StartupError(`PUBLIC_ORIGIN must look like https://cabinet.example.org, not ${JSON.stringify(text)}.`);
}

function readProxies(text: string): string[] {
  const proxies = text.split(/[\s,]+/).filter(Boolean);
  const wrong = proxies.find((proxy) => !isIP(proxy.replace(/\/\d{1,3}$/, '')));
  if (wrong === undefined) return proxies;
  throw new StartupError(`TRUSTED_PROXIES must list IP addresses or networks, not ${JSON.stringify(wrong)}.`);
}

/** All that a command needs if it only works on the data. */
export function readDataSettings(env: Environment): Pick<Settings, 'dataDir' | 'databaseUrl'> {
  return {
    dataDir: resolve(env.DATA_DIR || '.data'),
    databaseUrl: env.DATABASE_URL ? readDatabaseUrl(env.DATABASE_URL) : undefined,
  };
}

/** An empty variable counts as unset. */
export function readSettings(env: Environment): Settings {
  const mode = readChoice(env, 'MODE', ['demo', 'production']);
  const settings: Settings = {
    port: readPort(env.PORT || '3000'),
    host: env.HOST || '127.0.0.1',
    ...readDataSettings(env),
    s3: readS3Settings(env),
    mode,
    secretKey: mode === 'demo' ? undefined : readSecret('SECRET_KEY', env.SECRET_KEY),
    publicOrigin: env.PUBLIC_ORIGIN ? readOrigin(env.PUBLIC_ORIGIN) : undefined,
    trustedProxies: readProxies(env.TRUSTED_PROXIES ?? ''),
    sms: mode === 'demo' ? undefined : readSmsSettings(env),
    mail: mode === 'demo' ? undefined : readMailSettings(env),
    analyser: mode === 'demo' ? undefined : readAnalyserSettings(env),
    payments: readPaymentSettings(env, mode),
    calls: readCallSettings(env),
    hasExtensions: readChoice(env, 'EXTENSIONS', ['on', 'off']) === 'on',
    requiresSecondFactor: readChoice(env, 'STAFF_SECOND_FACTOR', mode === 'demo' ? ['off', 'on'] : ['on']) === 'on',
    allowsRemoteDemo: readChoice(env, 'ALLOW_REMOTE_DEMO', ['off', 'on']) === 'on',
    config: env.CONFIG_FILE ? readConfigFile(env.CONFIG_FILE) : {},
  };
  if (mode === 'production') requireProductionSettings(settings);
  else if (!isLoopback(settings.host) && !settings.allowsRemoteDemo) {
    throw new StartupError(
      `HOST ${JSON.stringify(settings.host)} is not a loopback address, and the demo has known passwords and shows login codes. Set ALLOW_REMOTE_DEMO=on to serve it anyway.`,
    );
  }
  return settings;
}
