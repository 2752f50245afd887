import { createHmac, timingSafeEqual } from 'node:crypto';
import { signingKey } from '../keys/signing-key.ts';
import type { Services } from '../services.ts';

type Signer = Pick<Services, 'db' | 'now'>;

/** A link lives for one to two of these. Within one it stays the same, so the browser's cache can serve it. */
const STEP_SECONDS = 900;

async function signatureOf({ db }: Signer, id: string, expired: string): Promise<string> {
  return createHmac('sha256', await signingKey(db, 'fileLinks'))
    .update(JSON.stringify([id, expired]))
    .digest('base64url');
}

/** Whoever holds the link may read the file, so give it only to a caller who has passed the access rule. */
export async function linkTo(signer: Signer, fileId: number): Promise<string> {
  const expired = String((Math.floor(signer.now() / 1000 / STEP_SECONDS) + 2) * STEP_SECONDS);
  return `/files/${fileId}?expired=${expired}&signature=${await signatureOf(signer, String(fileId), expired)}`;
}

/** For how many more seconds the link holds: none when it is forged or stale. */
export async function secondsLeftOf(signer: Signer, id: string, query: Record<string, unknown>): Promise<number> {
  const { expired, signature } = query;
  if (typeof expired !== 'string' || typeof signature !== 'string') return 0;
  const [given, right] = [Buffer.from(signature), Buffer.from(await signatureOf(signer, id, expired))];
  if (given.length !== right.length || !timingSafeEqual(given, right)) return 0;
  return Math.max(0, Number(expired) - Math.floor(signer.now() / 1000));
}
