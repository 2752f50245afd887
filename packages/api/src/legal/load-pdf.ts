import { createFailure, FailureError, failureOf } from '@medcabinet/domain';
import { buildRequest } from '../client/build-request.ts';
import type { Client } from '../client/client.ts';
import { isRefusal, readRefusal } from '../client/read-refusal.ts';
import { send } from '../client/transport.ts';
import type { InputOf, Operation } from '../declaration/declaration.ts';

const NOT_A_PDF = 'Вместо документа сервер прислал что-то другое. Попробуйте ещё раз позже.';

/** The format allows stray bytes before the header and after the end mark, within this distance. */
const EDGE_BYTES = 1024;

/** By the bytes, because an error page may come as `application/pdf`, and a cut-off file has no end mark. */
function isWholePdf(bytes: ArrayBuffer): boolean {
  const textOf = (part: ArrayBuffer) => new TextDecoder().decode(part);
  return textOf(bytes.slice(0, EDGE_BYTES)).includes('%PDF-') && textOf(bytes.slice(-EDGE_BYTES)).includes('%%EOF');
}

/** Makes a call whose reply is a PDF, which the client's own transport would read as text. */
export async function loadPdf<Declared extends Operation>(
  client: Client,
  operation: Declared,
  input: InputOf<Declared>,
): Promise<Blob> {
  const { config, session, internal } = client;
  const { token } = session.get();
  const request = buildRequest(config, operation, input, token);
  request.headers.accept = 'application/pdf, application/json';
  const leaving = new AbortController();
  const stopWatching = session.subscribe(() => leaving.abort());
  let bytes = new ArrayBuffer(0);

  async function keepingBytes(sent: Request) {
    const response = await (internal.fetch ?? fetch)(sent);
    bytes = await response.clone().arrayBuffer();
    return response;
  }

  try {
    const { status, body, retryAfter } = await send(keepingBytes, { ...request, signal: leaving.signal });
    if (isRefusal(status, body)) throw new FailureError(readRefusal(status, body, retryAfter));
    if (!isWholePdf(bytes)) throw new FailureError(createFailure('badReply', { message: NOT_A_PDF }));
    return new Blob([bytes], { type: 'application/pdf' });
  } catch (error) {
    throw new FailureError(await internal.judge(failureOf(error), token), { cause: error });
  } finally {
    stopWatching();
  }
}
