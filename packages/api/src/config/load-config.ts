import { FailureError } from '@medcabinet/domain';
import { isRefusal, readRefusal } from '../client/read-refusal.ts';
import { send, type Fetch } from '../client/transport.ts';
import type { Config } from './defaults.ts';
import { invalid, resolveConfig } from './resolve-config.ts';

const TIMEOUT_SECONDS = 30;

export async function loadConfig(url: string, fetch: Fetch = (request) => globalThis.fetch(request)): Promise<Config> {
  const { signal } = new AbortController();
  const { status, body } = await send(fetch, {
    url,
    method: 'GET',
    headers: {},
    timeoutSeconds: TIMEOUT_SECONDS,
    signal,
  });
  if (isRefusal(status, body)) throw new FailureError(readRefusal(status, body));
  return resolveConfig(body ?? invalid('the file', 'JSON'), new URL(url).origin);
}
