import { readFileSync } from 'node:fs';
import type { Environment } from './environment.ts';
import { causeOf, StartupError } from './startup-error.ts';

const SECRETS = [
  'SECRET_KEY',
  'DATABASE_URL',
  'SMS_URL',
  'SMS_HEADERS',
  'SMS_BODY',
  'SMTP_URL',
  'METRICS_TOKEN',
  'S3_SECRET_ACCESS_KEY',
  'YOOKASSA_SECRET_KEY',
  'TURN_SECRET',
  'ANALYSER_TOKEN',
];

/** Reads NAME from the file at NAME_FILE, which is how Docker and systemd hand over secrets. */
export function withSecretFiles(env: Environment): Environment {
  const read = SECRETS.flatMap((name): [string, string | undefined][] => {
    const path = env[`${name}_FILE`];
    if (!path) return [];
    if (env[name]) throw new StartupError(`Set ${name} or ${name}_FILE, not both.`);
    try {
      return [
        [name, readFileSync(path, 'utf8').trim()],
        [`${name}_FILE`, undefined],
      ];
    } catch (error) {
      // The path is not repeated: it may be the secret itself, put in the wrong variable.
      throw new StartupError(`Cannot read the file that ${name}_FILE names (${causeOf(error)}).`);
    }
  });
  return { ...env, ...Object.fromEntries(read) };
}
