import { DEFAULT_TIMEOUT_SECONDS, headersFor } from '../client/build-request.ts';
import type { Client, Received } from '../client/client.ts';
import { isRecord } from '../client/decode.ts';
import { socketRefusal } from '../client/socket-refusal.ts';
import type { Config } from '../config/defaults.ts';
import type { ChatOperation, InputOf } from '../declaration/declaration.ts';
import { CHAT_PATH } from './contract.ts';

export const chatUrl = ({ origins, paths }: Config) => origins.chat + (paths.chat ?? CHAT_PATH);

/** Queries and mutations go over HTTP, so the chat keeps working where a network lets no WebSocket through. */
export async function callChat<Declared extends ChatOperation>(
  client: Client,
  operation: Declared,
  variables: InputOf<Declared>,
  repeatsSafely = false,
): Promise<Received<Declared>> {
  const { config, session, internal } = client;
  const { token } = session.get();
  const { status, body } = await internal.exchange({
    url: chatUrl(config),
    method: 'POST',
    headers: headersFor(config, config.headers.authorization, token),
    json: { query: operation.document, variables },
    timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
    repeatsSafely,
  });

  const reply = isRecord(body) ? body : {};
  const error: unknown = Array.isArray(reply.errors) ? reply.errors[0] : undefined;
  if (isRecord(error)) {
    const extensions = isRecord(error.extensions) ? error.extensions : {};
    throw await socketRefusal(client, { status, message: error.message, ...extensions }, token);
  }
  if (status >= 300) throw await socketRefusal(client, { ...reply, status }, token);
  return internal.read(operation, isRecord(reply.data) ? reply.data[operation.id] : undefined);
}
