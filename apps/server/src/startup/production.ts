import type { ConfigFile } from '@medcabinet/api/contract';
import { HOW_TO_MAKE_SECRET } from '../keys/settings.ts';
import type { Environment } from './environment.ts';
import { StartupError } from './startup-error.ts';

function refusalOf(read: () => unknown): string[] {
  try {
    read();
    return [];
  } catch (error) {
    if (error instanceof StartupError) return [error.message];
    throw error;
  }
}

function missingFrom(env: Environment, readConfig: () => ConfigFile): string[] {
  // Of a file that cannot be read, nobody can say what it lacks.
  const config = refusalOf(readConfig).length === 0 ? readConfig() : undefined;
  const needs = {
    'DATABASE_URL, a PostgreSQL database': env.DATABASE_URL,
    'PUBLIC_ORIGIN, the https address that patients open': /^https:/i.test(env.PUBLIC_ORIGIN ?? ''),
    [`SECRET_KEY: ${HOW_TO_MAKE_SECRET}`]: env.SECRET_KEY,
    'SMS_URL, the SMS gateway': env.SMS_URL,
    'SMTP_URL and MAIL_FROM, the mail server and the sender': env.SMTP_URL,
    'contacts.supportPhone in CONFIG_FILE': !config || config.contacts?.supportPhone,
    'documents in CONFIG_FILE, which patients accept when they register': !config || config.documents?.length,
  };
  return Object.entries(needs).flatMap(([need, isMet]) => (isMet ? [] : [need]));
}

/** Names all that is missing or wrong at once, so that the operator does not find it out one start at a time. */
export function requireProductionSettings(env: Environment, readConfig: () => ConfigFile, readers: (() => unknown)[]) {
  const problems = [...missingFrom(env, readConfig), ...readers.flatMap(refusalOf)];
  if (problems.length > 0) throw new StartupError(['MODE=production needs:', ...problems].join('\n  '));
}
