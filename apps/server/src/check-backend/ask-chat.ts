import { CHAT_PATH, headersFor, type ChatOperation, type Config } from '@medcabinet/api/contract';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { isRecord } from '../calls/validation.ts';
import { causeOf } from '../startup/startup-error.ts';
import type { Answer } from './answer.ts';
import { exchange } from './ask-http.ts';

/** The protocol acknowledges no subscription, so one that is not refused within this time counts as taken. */
const REFUSAL_WAIT_MS = 500;

export interface Line {
  config: Config;
  token: string;
  timeoutMs: number;
}

const chatUrl = ({ origins, paths }: Config) => origins.chat + (paths.chat ?? CHAT_PATH);

function answerIn(result: unknown, { id }: ChatOperation, status = 200): Answer {
  const error: unknown = isRecord(result) && Array.isArray(result.errors) ? result.errors[0] : undefined;
  const named = isRecord(error) && isRecord(error.extensions) ? error.extensions.status : undefined;
  if (typeof named === 'number') return { kind: 'refusal', status: named };
  if (error || status >= 300) return { kind: 'refusal', status: status < 300 ? undefined : status };
  if (!isRecord(result)) return { kind: 'notJson' };
  return { kind: 'reply', body: isRecord(result.data) ? result.data[id] : undefined };
}

/** A refused handshake shows its status only in the words of the error. */
export function handshakeFailure(error: unknown): Answer {
  const cause = causeOf(isRecord(error) ? (error.error ?? error) : error);
  const status = /^Unexpected server response: (\d+)/.exec(cause)?.[1];
  return status ? { kind: 'refusal', status: Number(status) } : { kind: 'unreachable', cause };
}

function socketFailure(error: unknown, operation: ChatOperation): Answer {
  if (Array.isArray(error)) return answerIn({ errors: error }, operation);
  if (!isRecord(error) || typeof error.code !== 'number') return handshakeFailure(error);
  const isRefused = [4401, 4403].includes(error.code);
  return isRefused ? { kind: 'refusal', status: 401 } : { kind: 'unreachable', cause: `closed with ${error.code}` };
}

function subscribe({ config, token, timeoutMs }: Line, operation: ChatOperation): Promise<Answer> {
  let timer: NodeJS.Timeout | undefined;
  let opened: WebSocket | undefined;
  const client = createClient({
    url: chatUrl(config).replace(/^http/, 'ws'),
    webSocketImpl: class extends WebSocket {
      constructor(url: string, protocol: string) {
        super(url, protocol);
        // The client cannot end a socket whose handshake hangs.
        opened = this.on('error', () => {});
      }
    },
    connectionParams: { authorization: `Bearer ${token}` },
    retryAttempts: 0,
  });
  return new Promise<Answer>((resolve) => {
    timer = setTimeout(resolve, timeoutMs, { kind: 'silence' });
    client.on('connected', () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, REFUSAL_WAIT_MS, { kind: 'accepted' });
    });
    client.subscribe(
      { query: operation.document },
      {
        next: (result) => resolve(answerIn(result, operation)),
        error: (error) => resolve(socketFailure(error, operation)),
        complete: () => resolve({ kind: 'refusal', status: undefined }),
      },
    );
  }).finally(() => {
    clearTimeout(timer);
    opened?.terminate();
  });
}

/** As the cabinet does it: a query over HTTP, a subscription over the socket. */
export async function askChat(line: Line, operation: ChatOperation, variables: object): Promise<Answer> {
  if (operation.kind === 'subscription') return subscribe(line, operation);
  const { config, token, timeoutMs } = line;
  const headers = headersFor(config, config.headers.authorization, token);
  const json = { query: operation.document, variables };
  const got = await exchange({ url: chatUrl(config), method: 'POST', headers, json }, timeoutMs);
  return got.kind ? got : answerIn(got.body, operation, got.status);
}
