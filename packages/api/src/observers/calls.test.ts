import { expect, test } from 'vitest';
import { createFailure, FailureError } from '@medcabinet/domain';
import { createSession } from '../session/session.ts';
import { loadGrants } from './calls.ts';

const clientListing = (listCapabilities) => ({
  session: createSession({ name: 'test' }),
  internal: { listCapabilities },
});

test('a back end without observers has no grants', async () => {
  expect(await loadGrants(clientListing(async () => []))).toBeNull();
});

test('a silent back end is not taken for one where every grant has ended', async () => {
  const silence = new FailureError(createFailure('unreachable'));
  await expect(loadGrants(clientListing(() => Promise.reject(silence)))).rejects.toBe(silence);
});
