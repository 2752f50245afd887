import { failureOf, isInconclusive, type Profile } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { loadProfile } from '../profile/calls.ts';

/**
 * Waits for a write, and asks the profile about what its failure leaves open: whether a write with no reply has
 * happened, and whether a bare 401 is a wrong code or password or an ended session.
 */
export async function settleByProfile(
  client: Client,
  write: Promise<unknown>,
  hasHappened?: (profile: Profile) => boolean,
): Promise<void> {
  try {
    await write;
  } catch (error) {
    const failure = failureOf(error);
    if (failure.reason === 'wrongCredentials') await loadProfile(client);
    if (!hasHappened || !isInconclusive(failure)) throw error;
    if (!(await loadProfile(client).then(hasHappened, () => false))) throw error;
  }
}
