import { createFailure, FailureError, type FailureKind } from '@medcabinet/domain';
import { silenceKind, type HttpReply, type HttpRequest } from '../client/transport.ts';

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Through XMLHttpRequest, because `fetch` reports no progress of an upload. The timeout starts again whenever a byte
 * goes: on a slow line a large file rightly takes many minutes.
 */
export function sendWithProgress(
  { url, method, headers, body, timeoutSeconds, signal }: HttpRequest,
  onProgress: (share: number) => void,
): Promise<HttpReply> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    let stall: ReturnType<typeof setTimeout> | undefined;

    function fail(kind: FailureKind) {
      clearTimeout(stall);
      reject(new FailureError(createFailure(kind)));
      request.abort();
    }

    function awaitProgress() {
      clearTimeout(stall);
      stall = setTimeout(() => fail(silenceKind('timeout')), timeoutSeconds * 1000);
    }

    request.upload.addEventListener('progress', ({ loaded, total }) => {
      awaitProgress();
      if (total > 0) onProgress(loaded / total);
    });
    request.addEventListener('error', () => fail(silenceKind('unreachable')));
    request.addEventListener('load', () => {
      clearTimeout(stall);
      const retryAfter = request.getResponseHeader('retry-after');
      resolve({ status: request.status, body: parsed(request.responseText), retryAfter });
    });
    signal.addEventListener('abort', () => fail('cancelled'));

    request.open(method, url);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    awaitProgress();
    request.send(body);
  });
}
