import { FailureError, type AttachedFile } from '@medcabinet/domain';
import { buildRequest } from '../client/build-request.ts';
import type { Client } from '../client/client.ts';
import { isRefusal, readRefusal } from '../client/read-refusal.ts';
import { send } from '../client/transport.ts';
import { uploadFile } from './contract.ts';
import { sendWithProgress } from './send-with-progress.ts';
import { toAttachedFile } from './wire.ts';

interface UploadOptions {
  /** From 0 to 1. */
  onProgress: (share: number) => void;
  signal: AbortSignal;
}

export async function upload(client: Client, file: File, { onProgress, signal }: UploadOptions): Promise<AttachedFile> {
  const { config, session, internal } = client;
  const { token } = session.get();
  const sending = new AbortController();
  signal.addEventListener('abort', () => sending.abort());
  const stopWatchingSession = session.subscribe(() => sending.abort());

  const request = { ...buildRequest(config, uploadFile, { file }, token), signal: sending.signal };
  const reply = internal.fetch ? send(internal.fetch, request) : sendWithProgress(request, onProgress);
  const { status, body, retryAfter } = await reply.finally(stopWatchingSession);
  if (isRefusal(status, body)) {
    throw new FailureError(await internal.judge(readRefusal(status, body, retryAfter), token));
  }
  return toAttachedFile(internal.read(uploadFile, body), config.origins.crm);
}
