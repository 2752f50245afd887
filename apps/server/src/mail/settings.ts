import { emailProblem } from '@medcabinet/domain';
import type { Environment } from '../startup/environment.ts';
import { isLoopback } from '../startup/loopback.ts';
import { StartupError } from '../startup/startup-error.ts';

export interface MailSettings {
  /** In nodemailer's form, whose query may set that library's options. */
  url: string;
  from: { name: string; address: string };
  /** So that a password never crosses a network in the clear. */
  requiresTls: boolean;
  /** For each step of the conversation with the server. */
  timeoutMs: number;
}

const TIMEOUT_MS = 10_000;

function readSender(text: string): MailSettings['from'] {
  const [, name = '', address = text] = /^"?([^<>]*?)"?\s*<([^<>]*)>$/.exec(text) ?? [];
  if (emailProblem(address)) {
    throw new StartupError('MAIL_FROM must look like no-reply@example.org or Clinic <no-reply@example.org>.');
  }
  return { name, address: address.trim() };
}

/** Nothing when no mail server is set. */
export function readMailSettings(env: Environment): MailSettings | undefined {
  if (!env.SMTP_URL) {
    if (env.MAIL_FROM) throw new StartupError('MAIL_FROM is set, but SMTP_URL is not.');
    return undefined;
  }
  const url = URL.parse(env.SMTP_URL);
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol)) {
    // The value is not repeated, because it may hold a password.
    throw new StartupError('SMTP_URL must look like smtp://user:password@host:587 or smtps://user:password@host:465.');
  }
  return {
    url: url.href,
    from: readSender(env.MAIL_FROM?.trim() ?? ''),
    requiresTls: url.password !== '' && !isLoopback(url.hostname),
    timeoutMs: TIMEOUT_MS,
  };
}
