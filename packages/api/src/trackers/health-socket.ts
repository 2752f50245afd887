import { createFailure, FailureError } from '@medcabinet/domain';
import { io } from 'socket.io-client';
import { HEALTH_TIMEOUT_SECONDS } from '../client/build-request.ts';
import type { Client, Received } from '../client/client.ts';
import { isRecord } from '../client/decode.ts';
import { socketRefusal } from '../client/socket-refusal.ts';
import { silenceKind } from '../client/transport.ts';
import { uniqueKey } from '../client/unique-key.ts';
import type { HealthEvent, InputOf } from '../declaration/declaration.ts';
import { HEALTH_SOCKET_PATH, hello } from './contract.ts';

export interface HealthSocket {
  /** Resolves with the reply to this very request, so a late reply about another person can never be taken for it. */
  ask: <Declared extends HealthEvent>(
    event: Declared,
    input: Omit<InputOf<Declared>, 'token' | 'clientId' | 'uniqueId'>,
  ) => Promise<Received<Declared>>;
  close: () => void;
}

/** A socket speaks for one person: open another when the patient switches to a family member. It closes with the session. */
export function openHealthSocket(client: Client, personId: number): HealthSocket {
  const { config, session, internal } = client;
  const envelope = { token: session.get().token, clientId: personId };
  const socket = io(config.origins.health, { path: config.paths.healthSocket ?? HEALTH_SOCKET_PATH, forceNew: true });
  socket.on('connect', () => socket.emit(hello.id, envelope));

  function exchange(eventId: string, input: object): Promise<Record<string, unknown>> {
    const uniqueId = uniqueKey();
    const replyEvents = [`${eventId}/success`, `${eventId}/error`];
    return new Promise((resolve, reject) => {
      const stopWaiting = () => {
        clearTimeout(timer);
        replyEvents.forEach((name) => socket.off(name, onReply));
      };
      const onReply = (reply: unknown) => {
        if (!isRecord(reply) || reply.uniqueId !== uniqueId) return;
        stopWaiting();
        resolve(reply);
      };
      const timer = setTimeout(() => {
        stopWaiting();
        reject(new FailureError(createFailure(silenceKind('timeout'))));
      }, HEALTH_TIMEOUT_SECONDS * 1000);
      replyEvents.forEach((name) => socket.on(name, onReply));
      socket.emit(eventId, { ...input, ...envelope, uniqueId });
    });
  }

  const stopFollowingSession = session.subscribe(close);
  function close() {
    stopFollowingSession();
    socket.close();
  }

  return {
    close,
    ask: async (event, input) => {
      const reply = await exchange(event.id, input);
      if (reply.error) throw await socketRefusal(client, reply.error, envelope.token);
      return internal.read(event, reply.data);
    },
  };
}
