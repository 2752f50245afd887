import { parseArgs } from 'node:util';
import { resolveConfig, type Config } from '@medcabinet/api/contract';
import { failureOf } from '@medcabinet/domain';
import { readConfigFile } from '../startup/config-file.ts';
import type { Environment } from '../startup/environment.ts';
import { StartupError } from '../startup/startup-error.ts';
import { askPassword } from './ask-password.ts';

const USAGE =
  'Usage: medcabinet check-backend URL --login LOGIN [--password PASSWORD] [--config FILE] [--timeout SECONDS] [--allow-extra-fields] [--json]';

const FLAGS = {
  login: { type: 'string' },
  password: { type: 'string' },
  config: { type: 'string' },
  timeout: { type: 'string', default: '15' },
  'allow-extra-fields': { type: 'boolean', default: false },
  json: { type: 'boolean', default: false },
} as const;

// No message here repeats a word of the command line, since a misplaced one may be the password.
function parse(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch {
    throw new StartupError(USAGE);
  }
}

function isPlainAddress(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname;
}

function readConfig(address: string, path: string | undefined): Config {
  const file = path === undefined ? {} : readConfigFile(path, '--config');
  try {
    return resolveConfig(file, address);
  } catch (error) {
    throw new StartupError(`${failureOf(error).detail}.`);
  }
}

export async function readOptions(words: string[], env: Environment) {
  const { values, positionals } = parse(words);
  const [address] = positionals;
  const login = values.login || env.BACKEND_LOGIN;
  if (!address || positionals.length > 1 || !login) throw new StartupError(USAGE);
  if (!isPlainAddress(address)) {
    throw new StartupError('The address must look like https://api.example.org, with no password or query in it.');
  }
  const seconds = Number(values.timeout);
  if (!(seconds > 0 && seconds <= 600)) throw new StartupError('--timeout must be a number of seconds, up to 600.');
  const config = readConfig(new URL(address).href, values.config);
  const wrong = Object.entries(config.origins).find(([, origin]) => !isPlainAddress(origin));
  if (wrong) throw new StartupError(`config.json: origins.${wrong[0]} must be an address with no password or query.`);

  const password = values.password || env.BACKEND_PASSWORD || (process.stdin.isTTY ? await askPassword() : undefined);
  if (!password) throw new StartupError('Give the password in BACKEND_PASSWORD, at the prompt or with --password.');
  return {
    config,
    credentials: { login, password },
    timeoutMs: Math.ceil(seconds * 1000),
    allowsExtraFields: values['allow-extra-fields'],
    isJson: values.json,
  };
}
