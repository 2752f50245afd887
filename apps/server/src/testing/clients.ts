import {
  buildRequest,
  CHAT_PATH,
  defaultConfig,
  encodeQuery,
  HEALTH_SOCKET_PATH,
  type ChatOperation,
  type Declaration,
  type HealthEvent,
  type Operation,
} from '@medcabinet/api/contract';
import { createClient } from 'graphql-ws';
import { io, type Socket } from 'socket.io-client';
import { WebSocket } from 'ws';
import { tokenHeaderOf } from '../transports/http.ts';

type Input = Record<string, unknown>;

/** The same for every transport: a status, and the reply or the refusal. */
export interface Outcome {
  status: number;
  body: ReturnType<typeof JSON.parse>;
  headers?: Headers;
}

/** Every successful reply in every test has to fit its schema strictly. */
function succeeded(declaration: Declaration, reply: unknown): Outcome {
  return { status: 200, body: declaration.reply.parse(reply) };
}

const refused = ({ status, ...body }: Input): Outcome => ({ status: Number(status), body });

function fromGraphql(operation: ChatOperation, { data, errors }: Outcome['body']): Outcome {
  return errors ? refused(errors[0].extensions) : succeeded(operation, data[operation.id]);
}

export async function callHttp(origin: string, operation: Operation, input: Input, token?: string, headers = {}) {
  const rest = { ...input };
  const path = operation.path.replaceAll(/\{(\w+)\}/g, (_, name) => {
    delete rest[name];
    return encodeURIComponent(encodeQuery({ [name]: input[name] }).get(name) ?? '');
  });
  const { url, json, body: form } = buildRequest(defaultConfig, { ...operation, path }, rest, token);
  const response = await fetch(origin + url, {
    method: operation.method,
    headers: {
      ...(!form && { 'content-type': 'application/json' }),
      ...(token && { [tokenHeaderOf(operation)]: `Bearer ${token}` }),
      ...headers,
    },
    body: form ?? JSON.stringify(json),
  });
  const type = response.headers.get('content-type');
  const body =
    type === 'application/pdf' ? new File([await response.blob()], 'reply', { type }) : await response.json();
  const outcome: Outcome = response.ok ? succeeded(operation, body) : { status: response.status, body };
  return { ...outcome, headers: response.headers };
}

export async function postGraphql(origin: string, request: unknown, token?: string): Promise<Outcome['body']> {
  const response = await fetch(origin + CHAT_PATH, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(request),
  });
  return response.json();
}

export async function callGraphql(origin: string, operation: ChatOperation, variables: Input, token?: string) {
  return fromGraphql(operation, await postGraphql(origin, { query: operation.document, variables }, token));
}

export function openChatSocket(origin: string, token?: string) {
  const client = createClient({
    url: origin.replace('http', 'ws') + CHAT_PATH,
    webSocketImpl: WebSocket,
    connectionParams: token ? { authorization: `Bearer ${token}` } : {},
    retryAttempts: 0,
    lazyCloseTimeout: 60_000,
  });
  return {
    closeCode: new Promise((resolve) => client.on('closed', (event) => resolve((event as { code: number }).code))),
    close: () => client.terminate(),
    /** Gives the function that waits for the operation's next result. A refused connection reads as 401. */
    start(operation: ChatOperation, variables: Input = {}) {
      const results = client.iterate({ query: operation.document, variables });
      return (): Promise<Outcome> =>
        results.next().then(
          ({ value }) => fromGraphql(operation, value),
          (error) => {
            if (error.code === 4403) return { status: 401, body: {} };
            if (Array.isArray(error)) return fromGraphql(operation, { errors: error });
            throw error;
          },
        );
    },
  };
}

export function openHealthSocket(origin: string, transport = 'websocket'): Socket {
  return io(origin, { path: HEALTH_SOCKET_PATH, transports: [transport], forceNew: true, reconnection: false });
}

export function emitHealth(socket: Socket, event: HealthEvent, input: unknown) {
  return new Promise<{ data?: unknown; error?: Input }>((resolve) => {
    socket.once(`${event.id}/success`, resolve).once(`${event.id}/error`, resolve).emit(event.id, input);
  }).then(({ data, error }) => {
    socket.off(`${event.id}/success`).off(`${event.id}/error`);
    return error ? refused(error) : succeeded(event, data);
  });
}

export async function callHealth(origin: string, event: HealthEvent, input: Input, token?: string) {
  const socket = openHealthSocket(origin);
  return emitHealth(socket, event, { ...input, token }).finally(() => socket.close());
}
