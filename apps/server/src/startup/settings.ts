import { isIP } from 'node:net';
import { resolve } from 'node:path';
import type { ConfigFile } from '@medcabinet/api/contract';
import { readSecret } from '../keys/settings.ts';
import { readS3Settings, type S3Settings } from '../files/s3/settings.ts';
import { readMailSettings, type MailSettings } from '../mail/settings.ts';
import { readMonitoringSettings, type MonitoringSettings } from '../monitoring/settings.ts';
import { readSmsSettings, type SmsSettings } from '../sms/settings.ts';
import { readPaymentSettings, type PaymentSettings } from '../payments/settings.ts';
import { readAnalyserSettings, type AnalyserSettings } from '../studies/analyser/settings.ts';
import { readCallSettings, type CallSettings } from '../video/settings.ts';
import { readCabinetUrls } from './cabinet-urls.ts';
import { readConfigFile } from './config-file.ts';
import { readChoice, readWholeNumber, type Environment } from './environment.ts';
import { isLoopback } from './loopback.ts';
import { requireProductionSettings } from './production.ts';
import { withSecretFiles } from './secret-files.ts';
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
  acceptsNewSecretKey: boolean;
  /** Where patients reach this server, with no trailing slash. Always set in production. */
  publicOrigin: string | undefined;
  /** Cabinets hosted elsewhere that may call this server, with no trailing slash. Patients are sent to the first. */
  cabinetUrls: string[];
  /** Addresses or networks whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  /** Unset in the demo, which sends nothing. */
  sms: SmsSettings | undefined;
  mail: MailSettings | undefined;
  analyser: AnalyserSettings | undefined;
  payments: PaymentSettings;
  calls: CallSettings;
  monitoring: MonitoringSettings;
  /** How long to go on serving after readiness drops, and how long requests then have to finish. */
  shutdown: { delayMs: number; timeoutMs: number };
  hasExtensions: boolean;
  /** Of staff. Always in production. */
  requiresSecondFactor: boolean;
  allowsRemoteDemo: boolean;
  /** The operator's part of `/config.json`. */
  config: ConfigFile;
}

const dataDirOf = (env: Environment) => resolve(env.DATA_DIR || '.data');

function readDatabaseUrl(text: string | undefined): string | undefined {
  if (!text) return undefined;
  if (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text)) return text;
  // The value is not repeated, because it may hold a password.
  throw new StartupError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
}

function readOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol.startsWith('http') && url.href === `${url.origin}/`) return url.origin;
  throw new StartupError(`PUBLIC_ORIGIN must look like https://cabinet.example.org, not ${JSON.stringify(text)}.`);
}

function isNetwork(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const version = isIP(address);
  // A network of everybody, /0, would let any caller name their own address.
  return version > 0 && Number(bits) > 0 && Number(bits) <= (version === 4 ? 32 : 128);
}

function readProxies(text: string): string[] {
  const proxies = text.split(/[\s,]+/).filter(Boolean);
  const wrong = proxies.find((proxy) => !isNetwork(proxy));
  if (wrong === undefined) return proxies;
  throw new StartupError(`TRUSTED_PROXIES must list IP addresses or networks, not ${JSON.stringify(wrong)}.`);
}

/** All that a command needs if it only works on the data. */
export function readDataSettings(given: Environment): Pick<Settings, 'dataDir' | 'databaseUrl'> {
  const env = withSecretFiles(given);
  return { dataDir: dataDirOf(env), databaseUrl: readDatabaseUrl(env.DATABASE_URL) };
}

type Readers = { [Name in keyof Settings]: () => Settings[Name] };

function readersOf(env: Environment, mode: Settings['mode']): Readers {
  const isProduction = mode === 'production';
  return {
    port: () => readWholeNumber(env, 'PORT', 3000, [0, 65_535]),
    host: () => env.HOST || '127.0.0.1',
    dataDir: () => dataDirOf(env),
    databaseUrl: () => readDatabaseUrl(env.DATABASE_URL),
    s3: () => readS3Settings(env),
    mode: () => mode,
    secretKey: () => (isProduction ? readSecret('SECRET_KEY', env.SECRET_KEY) : undefined),
    acceptsNewSecretKey: () => readChoice(env, 'ACCEPT_NEW_SECRET_KEY', ['off', 'on']) === 'on',
    publicOrigin: () => (env.PUBLIC_ORIGIN ? readOrigin(env.PUBLIC_ORIGIN) : undefined),
    cabinetUrls: () => readCabinetUrls(env.CABINET_URLS ?? '', isProduction),
    trustedProxies: () => readProxies(env.TRUSTED_PROXIES ?? ''),
    sms: () => (isProduction && env.SMS_URL ? readSmsSettings(env) : undefined),
    mail: () => (isProduction && env.SMTP_URL ? readMailSettings(env) : undefined),
    analyser: () => (isProduction ? readAnalyserSettings(env) : undefined),
    payments: () => readPaymentSettings(env, mode),
    calls: () => readCallSettings(env),
    monitoring: () => readMonitoringSettings(env, mode),
    shutdown: () => ({
      delayMs: 1000 * readWholeNumber(env, 'SHUTDOWN_DELAY', 0, [0, 300]),
      timeoutMs: 1000 * readWholeNumber(env, 'SHUTDOWN_TIMEOUT', 20, [1, 3600]),
    }),
    hasExtensions: () => readChoice(env, 'EXTENSIONS', ['on', 'off']) === 'on',
    requiresSecondFactor: () => readChoice(env, 'STAFF_SECOND_FACTOR', isProduction ? ['on'] : ['off', 'on']) === 'on',
    allowsRemoteDemo: () => readChoice(env, 'ALLOW_REMOTE_DEMO', ['off', 'on']) === 'on',
    config: () => (env.CONFIG_FILE ? readConfigFile(env.CONFIG_FILE) : {}),
  };
}

/** An empty variable counts as unset. */
export function readSettings(given: Environment): Settings {
  const env = withSecretFiles(given);
  const mode = readChoice(env, 'MODE', ['demo', 'production']);
  const readers = readersOf(env, mode);
  if (mode === 'production') requireProductionSettings(env, readers.config, Object.values(readers));
  const values = Object.entries(readers).map(([name, read]) => [name, read()]);
  const settings = Object.fromEntries(values) as Settings;
  if (mode === 'demo' && !isLoopback(settings.host) && !settings.allowsRemoteDemo) {
    throw new StartupError(
      `HOST ${JSON.stringify(settings.host)} is not a loopback address, and the demo has known passwords and shows login codes. Set ALLOW_REMOTE_DEMO=on to serve it anyway.`,
    );
  }
  return settings;
}
