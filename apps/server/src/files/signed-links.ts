import { createHmac, timingSafeEqual } from 'node:crypto';
import { keyFor } from '../keys/key-for.ts';
import type { Services } from '../services.ts';

type Signer = Pick<Services, 'db' | 'settings' | 'now'> & { caller?: { accountId: number } };

/** A link lives for one to two of these. Within one it stays the same, so a list that is read again keeps its pictures. */
const STEP_SECONDS = 900;

async function signatureOf(signer: Signer, id: string, expired: string, reader: unknown): Promise<string> {
  return createHmac('sha256', await keyFor(signer, 'fileLinks'))
    .update(JSON.stringify([id, expired, reader]))
    .digest('base64url');
}

/** `reader` is signed too, so the route may trust it. */
export async function signedPath(signer: Signer, id: string, expiredSeconds: number, reader?: number) {
  const [expired, named] = [String(expiredSeconds), reader?.toString()];
  const signature = await signatureOf(signer, id, expired, named);
  return `/files/${id}?${named ? `reader=${named}&` : ''}expired=${expired}&signature=${signature}`;
}

/**
 * Whoever holds the link may read the file, so give it only to a caller who has passed the access rule. The link
 * names that caller, for the access log.
 */
export function linkTo(signer: Signer, fileId: number): Promise<string> {
  const expired = (Math.floor(signer.now() / 1000 / STEP_SECONDS) + 2) * STEP_SECONDS;
  return signedPath(signer, String(fileId), expired, signer.caller?.accountId);
}

/** For how many more seconds the link holds: none when it is forged or stale. */
export async function secondsLeftOf(signer: Signer, id: string, query: Record<string, unknown>): Promise<number> {
  const { expired, signature, reader } = query;
  if (typeof expired !== 'string' || typeof signature !== 'string') return 0;
  const [given, right] = [Buffer.from(signature), Buffer.from(await signatureOf(signer, id, expired, reader))];
  if (given.length !== right.length || !timingSafeEqual(given, right)) return 0;
  return Math.max(0, Number(expired) - Math.floor(signer.now() / 1000));
}
