import { createFailure } from '@medcabinet/domain';
import { createClient as createSocketClient } from 'graphql-ws/client';
import type { Client, Received } from '../client/client.ts';
import { chatUrl } from './calls.ts';
import { CHAT_KEEPALIVE_MS, chatEvents } from './contract.ts';

export type ChatEvent = Received<typeof chatEvents>;

export interface ChatListener {
  onEvent: (event: ChatEvent) => void;
  onLiveChange: (isLive: boolean) => void;
}

/** Starts listening, and gives the function that stops. */
export type ListenToChats = (client: Client, listener: ChatListener) => () => void;

const PONG_WAIT_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
const REFUSED_CLOSE_CODES = [4401, 4403];

export const listenOverSocket: ListenToChats = (client, { onEvent, onLiveChange }) => {
  const { token } = client.session.get();
  let failures = 0;
  let pongTimer: ReturnType<typeof setTimeout> | undefined;
  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  const socket = createSocketClient({
    url: chatUrl(client.config).replace(/^http/, 'ws'),
    connectionParams: { authorization: `Bearer ${token}` },
    keepAlive: CHAT_KEEPALIVE_MS,
    connectionAckWaitTimeout: PONG_WAIT_MS,
    // The library gives up for good on some close codes, so every retry is made here instead.
    retryAttempts: 0,
    on: {
      connected: () => {
        failures = 0;
        onLiveChange(true);
      },
      // A phone that changes network keeps a dead socket open; only the missing pong shows it.
      ping: (isReceived) => {
        if (!isReceived) pongTimer = setTimeout(() => socket.terminate(), PONG_WAIT_MS);
      },
      pong: () => clearTimeout(pongTimer),
    },
  });

  function retry(cause?: unknown) {
    clearTimeout(pongTimer);
    if (isStopped) return;
    onLiveChange(false);
    const code = (cause as { code?: number } | undefined)?.code ?? 0;
    if (REFUSED_CLOSE_CODES.includes(code)) void client.internal.judge(createFailure('forbidden'), token);
    // Jitter keeps every patient from returning to a restarted server in the same instant.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    retryTimer = setTimeout(subscribe, wait);
  }

  function receive(payload: unknown) {
    try {
      onEvent(client.internal.read(chatEvents, payload));
    } catch {
      // Reported by the decoder. Whatever the event was about, catching up as after a reconnection brings it.
      onLiveChange(true);
    }
  }

  function subscribe() {
    socket.subscribe(
      { query: chatEvents.document },
      { next: ({ data }) => receive(data?.[chatEvents.id]), error: retry, complete: retry },
    );
  }

  subscribe();
  return () => {
    isStopped = true;
    clearTimeout(pongTimer);
    clearTimeout(retryTimer);
    void Promise.resolve(socket.dispose()).catch(() => undefined);
  };
};
