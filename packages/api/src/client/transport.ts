import { createFailure, FailureError, type FailureKind } from '@medcabinet/domain';
import ky, { HTTPError, TimeoutError } from 'ky';

export type Fetch = (request: Request) => Promise<Response>;

export interface HttpRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  json?: unknown;
  body?: FormData;
  timeoutSeconds: number;
  /** Only for a write that the server will not perform twice. */
  repeatsSafely?: boolean;
  signal: AbortSignal;
}

export interface HttpReply {
  status: number;
  /** Undefined when the body is not JSON, such as a proxy's HTML error page. */
  body: unknown;
  retryAfter: string | null;
}

const SAFE_REPEATS = 2;

/** ky stops its clock when the headers arrive; reading the body first makes a stalled body time out as well. */
function readingBodyOf(fetch: Fetch) {
  return async (request: Request | URL | string) => {
    const response = await fetch(request as Request);
    return new Response((await response.text()) || null, response);
  };
}

async function toReply(response: Response): Promise<HttpReply> {
  const text = await response.text();
  const reply = { status: response.status, retryAfter: response.headers.get('retry-after') };
  try {
    return { ...reply, body: JSON.parse(text || '{}') };
  } catch {
    return { ...reply, body: undefined };
  }
}

/** The patient's connection is blamed only when the device itself says that it has none. */
export function silenceKind(otherwise: 'timeout' | 'unreachable'): FailureKind {
  const { navigator } = globalThis as { navigator?: { onLine?: boolean } };
  return navigator?.onLine === false ? 'offline' : otherwise;
}

/** Resolves with whatever the server said, and rejects only when it said nothing. */
export async function send(fetch: Fetch, request: HttpRequest): Promise<HttpReply> {
  const { url, timeoutSeconds, repeatsSafely, ...init } = request;
  try {
    const response = await ky(url, {
      ...init,
      fetch: readingBodyOf(fetch),
      timeout: timeoutSeconds * 1000,
      retry: {
        limit: repeatsSafely ? SAFE_REPEATS : 0,
        methods: [init.method.toLowerCase()],
        statusCodes: [502, 503, 504],
        afterStatusCodes: [],
        retryOnTimeout: true,
      },
    });
    return await toReply(response);
  } catch (error) {
    if (error instanceof HTTPError) return toReply(error.response);
    const silence = silenceKind(error instanceof TimeoutError ? 'timeout' : 'unreachable');
    throw new FailureError(createFailure(request.signal.aborted ? 'cancelled' : silence), { cause: error });
  }
}
