import type { ConfigFile } from '@medcabinet/api/contract';
import { HOW_TO_MAKE_SECRET } from '../keys/settings.ts';
import { StartupError } from './startup-error.ts';

type Given = Record<'databaseUrl' | 'secretKey' | 'sms' | 'mail', unknown> & {
  publicOrigin: string | undefined;
  config: ConfigFile;
};

/** Names all that is missing at once, so that the operator does not find it out one start at a time. */
export function requireProductionSettings({ databaseUrl, publicOrigin, secretKey, sms, mail, config }: Given): void {
  const missing = Object.entries({
    'DATABASE_URL, a PostgreSQL database': databaseUrl,
    'PUBLIC_ORIGIN, the https address that patients open': publicOrigin?.startsWith('https:'),
    [`SECRET_KEY: ${HOW_TO_MAKE_SECRET}`]: secretKey,
    'SMS_URL, the SMS gateway': sms,
    'SMTP_URL and MAIL_FROM, the mail server and the sender': mail,
    'contacts.supportPhone in CONFIG_FILE': config.contacts?.supportPhone,
    'documents in CONFIG_FILE, which patients accept when they register': config.documents?.length,
  }).filter(([, given]) => !given);
  if (missing.length > 0) {
    throw new StartupError(['MODE=production needs:', ...missing.map(([setting]) => `  ${setting}`)].join('\n'));
  }
}
