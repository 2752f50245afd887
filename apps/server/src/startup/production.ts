import type { ConfigFile } from '@medcabinet/api/contract';
import { HOW_TO_MAKE_SECRET, readSecret } from '../keys/settings.ts';
import { readMailSettings } from '../mail/settings.ts';
import { readSmsSettings } from '../sms/settings.ts';
import { readConfigFile } from './config-file.ts';
import type { Environment } from './environment.ts';
import { StartupError } from './startup-error.ts';

function problemOf([need, read]: [string, () => unknown]): string[] {
  try {
    return read() ? [] : [need];
  } catch (error) {
    if (error instanceof StartupError) return [error.message];
    throw error;
  }
}

/** Names all that is missing or wrong at once, so that the operator does not find it out one start at a time. */
export function requireProductionSettings(env: Environment): void {
  const config = (): ConfigFile => (env.CONFIG_FILE ? readConfigFile(env.CONFIG_FILE) : {});
  const problems = Object.entries({
    'DATABASE_URL, a PostgreSQL database': () => /^postgres(ql)?:/.test(env.DATABASE_URL ?? ''),
    'PUBLIC_ORIGIN, the https address that patients open': () => /^https:/i.test(env.PUBLIC_ORIGIN ?? ''),
    [`SECRET_KEY: ${HOW_TO_MAKE_SECRET}`]: () => readSecret('SECRET_KEY', env.SECRET_KEY),
    'SMS_URL, the SMS gateway': () => env.SMS_URL && readSmsSettings(env),
    'SMTP_URL and MAIL_FROM, the mail server and the sender': () => env.SMTP_URL && readMailSettings(env),
    'contacts.supportPhone in CONFIG_FILE': () => config().contacts?.supportPhone,
    'documents in CONFIG_FILE, which patients accept when they register': () => config().documents?.length,
  }).flatMap(problemOf);
  if (problems.length > 0) throw new StartupError(['MODE=production needs:', ...new Set(problems)].join('\n  '));
}
