import { loadCaptchaChallenge, type Client } from '@medcabinet/api';
import { createFailure, FailureError } from '@medcabinet/domain';
import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/web/pbkdf2';

const TIMEOUT_MS = 30_000;

/** WebCrypto does the work off the main thread, so it needs no worker and nothing added to the content security policy. */
export async function solveAltcha(client: Client): Promise<string> {
  const challenge = await loadCaptchaChallenge(client);
  const solution = await solveChallenge({ challenge, deriveKey, timeout: TIMEOUT_MS });
  if (!solution) throw new FailureError(createFailure('timeout', { reason: 'captchaFailed' }));
  return btoa(JSON.stringify({ challenge, solution }));
}
