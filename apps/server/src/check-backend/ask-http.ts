import { isRefusal } from '@medcabinet/api/contract';
import { causeOf } from '../startup/startup-error.ts';
import type { Answer } from './answer.ts';

const MAX_REPLY_BYTES = 64 * 1024 * 1024;

interface Sent {
  url: string;
  method: string;
  headers: Record<string, string>;
  json?: unknown;
}

async function jsonOf({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk as Uint8Array);
    size += (chunk as Uint8Array).length;
    if (size > MAX_REPLY_BYTES) return undefined;
  }
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)) || '{}');
  } catch {
    return undefined;
  }
}

/** The status and the body, or the answer when there is nothing to read. A redirect would carry credentials away. */
export async function exchange({ url, method, headers, json }: Sent, timeoutMs: number) {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetch(url, {
      method,
      headers: json === undefined ? headers : { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(json),
      redirect: 'manual',
      signal,
    });
    const [{ status }, body] = [response, await jsonOf(response)];
    if (status < 300 || status >= 400) return { status, body };
    // The rest of the address may hold a token.
    const target = URL.parse(response.headers.get('location') ?? '', url);
    const to = target?.origin === new URL(url).origin ? 'another path' : (target?.origin ?? 'nowhere');
    return { kind: 'redirect', status, to } satisfies Answer;
  } catch (error) {
    // Without a cause the request was never made, and the message would quote the header that is at fault.
    const cause = error instanceof Error && error.cause ? causeOf(error) : 'a header or the address is not valid';
    return (signal.aborted ? { kind: 'silence' } : { kind: 'unreachable', cause }) satisfies Answer;
  }
}

export async function askHttp(sent: Sent, timeoutMs: number): Promise<Answer> {
  const got = await exchange(sent, timeoutMs);
  if (got.kind) return got;
  if (isRefusal(got.status, got.body)) return { kind: 'refusal', status: got.status < 300 ? undefined : got.status };
  return got.body === undefined ? { kind: 'notJson' } : { kind: 'reply', body: got.body };
}
