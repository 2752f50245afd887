import { setTimeout as pause } from 'node:timers/promises';
import { S3mini } from 's3mini';
import { noRoom, StoreUnavailable } from '../storage-faults.ts';
import type { S3Settings } from './settings.ts';

/** Until a reply begins. Its body may then be read as slowly as a patient's phone takes it. */
const REPLY_TIMEOUT_MS = 30_000;
const RETRY_DELAYS_MS = [100, 500];
const PASSING_STATUSES = new Set([500, 502, 503, 504]);

async function sendOnce(url: string | URL | Request, request?: RequestInit) {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error('no answer in time')), REPLY_TIMEOUT_MS);
  // A redirect would take patients' files to a host that the operator never named.
  return fetch(url, { ...request, redirect: 'error', signal: silence.signal }).finally(() => clearTimeout(timer));
}

/** Every body is a buffer and every key is written once, so any request may be sent again. */
const send: typeof fetch = async (url, request) => {
  for (const delay of RETRY_DELAYS_MS) {
    const reply = await sendOnce(url, request).catch(() => undefined);
    if (reply && !PASSING_STATUSES.has(reply.status)) return reply;
    await reply?.body?.cancel();
    await pause(delay);
  }
  return sendOnce(url, request);
};

interface S3Error {
  status?: number;
  serviceCode?: string;
  code?: string;
  message: string;
  cause?: S3Error;
}

function innermost(error: S3Error): S3Error {
  return error.cause instanceof Error ? innermost(error.cause) : error;
}

/** For a `catch`: the answer that a key or an upload is not there. A missing bucket stays an error. */
export function ignoreMissing(error: unknown): undefined {
  const { status, serviceCode } = innermost(error as S3Error);
  if (status !== 404 || serviceCode === 'NoSuchBucket') throw error;
}

/** Runs requests, and throws what went wrong as a fault of the store. */
export type Bucket = <Result>(ask: (s3: S3mini) => Promise<Result>) => Promise<Result>;

export function connectBucket({ bucketUrl, ...signing }: S3Settings): Bucket {
  const s3 = new S3mini({ ...signing, endpoint: bucketUrl, fetch: send });
  return (ask) =>
    ask(s3).catch((error: unknown) => {
      const { status, serviceCode = '', code, message } = innermost(error as S3Error);
      const cause = status ? `S3 answered ${status} ${serviceCode}`.trim() : (code ?? message);
      throw status === 507 || /Quota|StorageFull/.test(serviceCode) ? noRoom(cause) : new StoreUnavailable(cause);
    });
}
