import { createFailure } from '@medcabinet/domain';
import { createClient as createSocketClient } from 'graphql-ws/client';
import type { Client, Received } from '../client/client.ts';
import type { ChatOperation } from '../declaration/declaration.ts';
import { chatUrl } from './calls.ts';
import { CHAT_KEEPALIVE_MS, chatEvents } from './contract.ts';

export type ChatEvent = Received<typeof chatEvents>;

export interface ChatListener<Event = ChatEvent> {
  onEvent: (event: Event) => void;
  onLiveChange: (isLive: boolean) => void;
}

/** Starts listening, and gives the function that stops. */
export type ListenToChats = (client: Client, listener: ChatListener) => () => void;

const PONG_WAIT_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
const REFUSED_CLOSE_CODES = [4401, 4403];

function openConnection(client: Client, token: string | undefined) {
  let pongTimer: ReturnType<typeof setTimeout> | undefined;
  const socket = createSocketClient({
    url: chatUrl(client.config).replace(/^http/, 'ws'),
    connectionParams: { authorization: `Bearer ${token}` },
    keepAlive: CHAT_KEEPALIVE_MS,
    connectionAckWaitTimeout: PONG_WAIT_MS,
    // The library gives up for good on some close codes, so every retry is made here instead.
    retryAttempts: 0,
    on: {
      connected: () => (connection.isLive = true),
      closed: () => {
        connection.isLive = false;
        clearTimeout(pongTimer);
      },
      // A phone that changes network keeps a dead socket open; only the missing pong shows it.
      ping: (isReceived) => {
        if (!isReceived) pongTimer = setTimeout(() => socket.terminate(), PONG_WAIT_MS);
      },
      pong: () => clearTimeout(pongTimer),
    },
  });
  const connection: Connection = { socket, token, isLive: false, subscribers: 0 };
  return connection;
}

interface Connection {
  socket: ReturnType<typeof createSocketClient>;
  token: string | undefined;
  isLive: boolean;
  subscribers: number;
}

/** Chats and calls share one socket, which closes with its last subscription. */
const connections = new WeakMap<Client, Connection>();

function connectionOf(client: Client): Connection {
  const { token } = client.session.get();
  const known = connections.get(client);
  const connection = known?.subscribers && known.token === token ? known : openConnection(client, token);
  connections.set(client, connection);
  return connection;
}

/** Keeps a subscription alive through disconnections, until the returned function is called. */
export function subscribeOverSocket<Declared extends ChatOperation>(
  client: Client,
  operation: Declared,
  { onEvent, onLiveChange }: ChatListener<Received<Declared>>,
): () => void {
  const connection = connectionOf(client);
  const { socket, token } = connection;
  let failures = 0;
  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  let unsubscribe: (() => void) | undefined;
  let isStopped = false;

  const stopWatching = socket.on('connected', () => {
    failures = 0;
    // Another subscription may have brought the socket back while this one waits for its turn.
    if (unsubscribe) onLiveChange(true);
  });

  function retry(cause?: unknown) {
    unsubscribe = undefined;
    if (isStopped) return;
    onLiveChange(false);
    const code = (cause as { code?: number } | undefined)?.code ?? 0;
    if (REFUSED_CLOSE_CODES.includes(code)) void client.internal.judge(createFailure('forbidden'), token);
    // Jitter keeps every patient from returning to a restarted server in the same instant.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    clearTimeout(retryTimer);
    retryTimer = setTimeout(subscribe, wait);
  }

  function receive(payload: unknown) {
    try {
      onEvent(client.internal.read(operation, payload));
    } catch {
      // Reported by the decoder. Whatever the event was about, catching up as after a reconnection brings it.
      onLiveChange(true);
    }
  }

  function subscribe() {
    unsubscribe = socket.subscribe(
      { query: operation.document },
      { next: ({ data }) => receive(data?.[operation.id]), error: retry, complete: retry },
    );
    if (connection.isLive) onLiveChange(true);
  }

  connection.subscribers += 1;
  subscribe();
  return () => {
    if (isStopped) return;
    isStopped = true;
    clearTimeout(retryTimer);
    stopWatching();
    if (--connection.subscribers > 0) unsubscribe?.();
    else void Promise.resolve(socket.dispose()).catch(() => undefined);
  };
}

export const listenOverSocket: ListenToChats = (client, listener) => subscribeOverSocket(client, chatEvents, listener);
