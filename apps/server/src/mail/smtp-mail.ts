import { emailProblem } from '@medcabinet/domain';
import { createTransport } from 'nodemailer';
import { UnknownOutcome } from '../unknown-outcome.ts';
import type { MailPort } from './mail-port.ts';
import type { MailSettings } from './settings.ts';

/** By its codes alone: the error is logged, and a server's own words usually quote the recipient. */
function describe(error: unknown): string {
  const { code = 'unknown cause', responseCode } = error as { code?: string; responseCode?: number };
  return responseCode ? `${code}, status ${responseCode}` : code;
}

function toFailure(error: unknown): Error {
  // Nodemailer's words for a conversation that broke off. Failing to start one is worded otherwise.
  const isBrokenOff = /^(Timeout|Connection closed unexpectedly|read ECONNRESET)$/.test((error as Error).message);
  return new (isBrokenOff ? UnknownOutcome : Error)(`The mail server did not take a letter (${describe(error)})`);
}

async function toAttachment(file: File) {
  return { filename: file.name, contentType: file.type, content: Buffer.from(await file.arrayBuffer()) };
}

export function createSmtpMail({ url, from, requiresTls, timeoutMs }: MailSettings): MailPort {
  const transport = createTransport({
    url,
    requireTLS: requiresTls,
    dnsTimeout: timeoutMs,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });

  return {
    async send({ to, subject, text, attachment }) {
      if (emailProblem(to)) throw new Error('The recipient of a letter is not one address');
      const attachments = attachment && [await toAttachment(attachment)];
      const letter = { from, to: { name: '', address: to }, subject, text, attachments };
      // The header keeps out-of-office replies away (RFC 3834).
      const failure = await transport
        .sendMail({ ...letter, headers: { 'Auto-Submitted': 'auto-generated' } })
        .then(() => undefined, toFailure);
      if (failure) throw failure;
    },
  };
}
