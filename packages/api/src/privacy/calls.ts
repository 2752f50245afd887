import {
  createFailure,
  FailureError,
  failureOf,
  isInconclusive,
  type AccessRecord,
  type Consent,
  type DeletionOutlook,
} from '@medcabinet/domain';
import { isPhoneRegistered } from '../auth/calls.ts';
import type { Client } from '../client/client.ts';
import { captchaSkip, throwCodeFailure } from '../codes/calls.ts';
import { toInstant } from '../declaration/wire-types.ts';
import { toLink } from '../files/wire.ts';
import { settleByProfile } from '../security/profile-write.ts';
import * as contract from './contract.ts';

const DELETED = 'Аккаунт удалён вместе с данными о здоровье, перепиской и файлами.';

export async function loadConsents(client: Client): Promise<Consent[]> {
  const { data } = await client.call(contract.consents, {});
  return data.flatMap(({ kind, givenAt, documents = [], modules = [], ...rest }) =>
    kind === 'unknown'
      ? []
      : {
          ...rest,
          kind,
          givenAt: givenAt === undefined ? undefined : toInstant(givenAt),
          documents,
          modules: modules.filter((module) => module !== 'unknown'),
        },
  );
}

export async function loadAccessLog(client: Client, before?: number) {
  const { data, total } = await client.call(contract.accessLog, { before });
  const records = data.map((wire): AccessRecord => ({
    ...wire,
    role: wire.role === 'unknown' ? undefined : wire.role,
    subject: wire.subject === 'unknown' ? undefined : wire.subject,
    firstAt: toInstant(wire.firstAt),
    lastAt: toInstant(wire.lastAt),
  }));
  return { records, total };
}

export async function createArchiveLink(client: Client): Promise<string> {
  const { path } = await client.call(contract.archiveLink, {});
  const link = toLink(path, client.config.origins.account);
  if (!link) throw new FailureError(createFailure('badReply'));
  return link;
}

export const loadDeletionOutlook = (client: Client): Promise<DeletionOutlook> =>
  client.call(contract.deletionOutlook, {});

export async function requestDeletionCode(client: Client, phone: string, captchaToken?: string) {
  const input = { captcha_token: captchaToken };
  const reply = await client.call(contract.requestDeletionCode, input, captchaSkip(client, phone));
  return { retryAfterSeconds: reply.retry_after };
}

/** Ends the session too, which wipes what the browser holds. */
export async function deleteAccount(client: Client, phone: string, proof: { password: string } | { code: string }) {
  try {
    await settleByProfile(client, client.call(contract.deleteAccount, proof));
  } catch (error) {
    // The session goes with the account, so after a lost reply only the freed phone can tell what happened.
    const mayBeDone = isInconclusive(failureOf(error)) || !client.session.get().token;
    const isDone = mayBeDone && !(await isPhoneRegistered(client, phone).catch(() => true));
    if (!isDone) return 'code' in proof ? throwCodeFailure(error) : Promise.reject(error as Error);
  }
  client.session.end(DELETED);
}
