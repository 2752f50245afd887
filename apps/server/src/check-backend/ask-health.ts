import { HEALTH_SOCKET_PATH, type HealthEvent } from '@medcabinet/api/contract';
import { io } from 'socket.io-client';
import { isRecord } from '../calls/validation.ts';
import type { Answer } from './answer.ts';
import { handshakeFailure, type Line } from './ask-chat.ts';

function answerIn({ data, error }: Record<string, unknown>, isError: boolean): Answer {
  if (!error && !isError) return { kind: 'reply', body: data };
  return { kind: 'refusal', status: isRecord(error) && typeof error.status === 'number' ? error.status : undefined };
}

export function openHealthSocket({ config, timeoutMs }: Line) {
  const socket = io(config.origins.health, {
    path: config.paths.healthSocket ?? HEALTH_SOCKET_PATH,
    // Long polling would follow a redirect, and take the token along.
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    timeout: timeoutMs,
  });
  const lost = new Promise<Answer>((resolve) => {
    socket.once('connect_error', (error) => {
      const inner: unknown = Reflect.get(error, 'description');
      resolve(inner ? handshakeFailure(inner) : { kind: 'unreachable', cause: 'the handshake failed' });
    });
    socket.once('disconnect', () => resolve({ kind: 'unreachable', cause: 'the socket was closed' }));
  });

  /** An event is asked once at a time, so its name is enough to find the reply. */
  function ask({ id }: HealthEvent, input: Record<string, unknown>): Promise<Answer> {
    let timer: NodeJS.Timeout | undefined;
    const answered = new Promise<Answer>((resolve) => {
      timer = setTimeout(resolve, timeoutMs, { kind: 'silence' });
      for (const outcome of ['success', 'error']) {
        socket.once(`${id}/${outcome}`, (reply: unknown) => {
          const isPaired = isRecord(reply) && (!input.uniqueId || reply.uniqueId === input.uniqueId);
          resolve(isPaired ? answerIn(reply, outcome === 'error') : { kind: 'unpaired' });
        });
      }
      socket.emit(id, input);
    });
    return Promise.race([answered, lost]).finally(() => {
      clearTimeout(timer);
      socket.off(`${id}/success`).off(`${id}/error`);
    });
  }

  return { ask, close: () => void socket.close() };
}
