import { createHash } from 'node:crypto';
import type { Server as HttpServer } from 'node:http';
import { HEALTH_KEEPALIVE_MS, HEALTH_SOCKET_PATH, healthEvents, type HealthEvent } from '@medcabinet/api/contract';
import { Server, type Socket } from 'socket.io';
import { findCaller, watchSession } from '../auth/sessions.ts';
import type { Endpoint } from '../calls/endpoint.ts';
import { toRefusal } from '../calls/refusal.ts';
import { isRecord, MAX_REQUEST_BYTES } from '../calls/validation.ts';
import { mayReachDemo } from '../demo/remote-guard.ts';
import { followGreeted, relayPushes } from '../diary/pushes.ts';
import type { Services } from '../services.ts';
import { callerAddress } from './caller-address.ts';
import { corsOptions, mayOpenSocket } from './cross-origin.ts';

function textField(input: unknown, name: string): string | undefined {
  const value = isRecord(input) ? input[name] : undefined;
  return typeof value === 'string' ? value : undefined;
}

/** The token is no part of it, so a write repeated after signing in again is still the same write. */
function keyOf({ id }: HealthEvent, input: object): string {
  return createHash('sha256')
    .update(JSON.stringify([id, { ...input, token: undefined }]))
    .digest('base64url');
}

const isWrite = ({ access }: HealthEvent) => access !== 'public' && access.owns?.clientId === 'ownDiary';

function serve(socket: Socket, address: string, services: Services, endpoints: Map<unknown, Endpoint<HealthEvent>>) {
  // Every event carries its own token. The socket lasts as long as the last one that was accepted.
  let watched: { token: string; stop: () => void } | undefined;
  function followSession(token: string) {
    if (token === watched?.token || socket.disconnected) return;
    watched?.stop();
    watched = { token, stop: watchSession(services, token, () => socket.disconnect(true)) };
  }
  socket.on('disconnect', () => watched?.stop());

  let greetings = 0;
  async function greet(turn: number, token: string | undefined, input: unknown) {
    const caller = await findCaller(services, token);
    // Two hellos may finish in either order; the later one stands.
    if (caller && turn === greetings && isRecord(input))
      followGreeted(socket, caller.accountId, Number(input.clientId));
  }

  async function handle({ declaration, perform }: Endpoint<HealthEvent>, input: unknown) {
    const isAnswered = services.settings.hasExtensions || !isWrite(declaration) || declaration.alwaysAnswered;
    const answer = (outcome: string, reply: object) => isAnswered && socket.emit(`${declaration.id}/${outcome}`, reply);
    const [token, uniqueId] = [textField(input, 'token'), textField(input, 'uniqueId')];
    const turn = declaration === healthEvents.hello ? ++greetings : undefined;
    try {
      const data = await perform(services, input, {
        token,
        address,
        idempotencyKey: isWrite(declaration) && isRecord(input) ? keyOf(declaration, input) : undefined,
      });
      if (token) followSession(token);
      if (turn) await greet(turn, token, input);
      answer('success', { uniqueId, data });
    } catch (error) {
      answer('error', { uniqueId, error: toRefusal(error, declaration.id).toSocketReply() });
    }
  }

  // One listener, since one for each event on each of thousands of sockets adds up to tens of megabytes.
  socket.onAny((name: unknown, input: unknown) => {
    const endpoint = endpoints.get(name);
    if (endpoint) void handle(endpoint, input);
  });
}

export function attachHealthSocket(server: HttpServer, services: Services, endpoints: Endpoint<HealthEvent>[]) {
  const io = new Server(server, {
    path: HEALTH_SOCKET_PATH,
    pingInterval: HEALTH_KEEPALIVE_MS,
    serveClient: false,
    destroyUpgrade: false,
    maxHttpBufferSize: MAX_REQUEST_BYTES,
    // An ECG is up to 4 MB of digits. No context is kept between messages, so only those over the threshold are deflated.
    perMessageDeflate: { threshold: 16_384, serverNoContextTakeover: true, clientNoContextTakeover: true },
    // For long polling, which does not pass through Fastify.
    cors: services.settings.cabinetUrls.length > 0 ? corsOptions(services.settings) : undefined,
    allowRequest: (request, answer) =>
      answer(null, mayReachDemo(services.settings, request) && mayOpenSocket(services.settings, request)),
  });
  const byName = new Map(endpoints.map((endpoint) => [endpoint.declaration.id, endpoint]));
  const addressOf = callerAddress(services.settings.trustedProxies);
  io.on('connection', (socket) => serve(socket, addressOf(socket.request), services, byName));
  const stopRelay = relayPushes(io, services);
  return {
    interrupt() {
      for (const socket of io.sockets.sockets.values()) socket.conn.close();
    },
    close() {
      stopRelay();
      // Closing the engine alone looks like a lost connection, so clients come back after a restart.
      io.engine.close();
    },
  };
}
