import { createFailure, FailureError, failureOf, type FailureKind } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { createTemporaryToken, loginByTemporaryToken } from './link-contract.ts';

const ABOUT_THE_LINK: readonly FailureKind[] = ['invalid', 'notFound', 'forbidden', 'refused'];

/** A single-use link for another device. `path` is a page of the cabinet. A new link cancels the one before. */
export async function createSignInLink(client: Client): Promise<{ path: string; lifetimeSeconds: number }> {
  const reply = await client.call(createTemporaryToken, {});
  return { path: `/temptoken/${encodeURIComponent(reply.token)}`, lifetimeSeconds: reply.expires_in };
}

/** Resolves with the session's token. */
export async function signInByLink(client: Client, temporaryToken: string): Promise<string> {
  try {
    return (await client.call(loginByTemporaryToken, { token: temporaryToken })).token;
  } catch (error) {
    const { kind, reason } = failureOf(error);
    if (!ABOUT_THE_LINK.includes(kind) || reason === 'accountNotActivated') throw error;
    throw new FailureError(createFailure('invalid', { reason: 'linkExpired' }));
  }
}
