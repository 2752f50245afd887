import type { Server as HttpServer } from 'node:http';
import { HEALTH_SOCKET_PATH, type HealthEvent } from '@medcabinet/api/contract';
import { Server, type Socket } from 'socket.io';
import { watchSession } from '../auth/sessions.ts';
import type { Endpoint } from '../calls/endpoint.ts';
import { toRefusal } from '../calls/refusal.ts';
import { isRecord, MAX_REQUEST_BYTES } from '../calls/validation.ts';
import { mayReachDemo } from '../demo/remote-guard.ts';
import type { Services } from '../services.ts';

function textField(input: unknown, name: string): string | undefined {
  const value = isRecord(input) ? input[name] : undefined;
  return typeof value === 'string' ? value : undefined;
}

function serve(socket: Socket, services: Services, endpoints: Endpoint<HealthEvent>[]) {
  // Every event carries its own token. The socket lasts as long as the last one that was accepted.
  let watched: { token: string; stop: () => void } | undefined;
  function followSession(token: string) {
    if (token === watched?.token || socket.disconnected) return;
    watched?.stop();
    watched = { token, stop: watchSession(services, token, () => socket.disconnect(true)) };
  }
  socket.on('disconnect', () => watched?.stop());

  for (const { declaration, perform } of endpoints) {
    socket.on(declaration.id, async (input: unknown) => {
      const [token, uniqueId] = [textField(input, 'token'), textField(input, 'uniqueId')];
      try {
        const data = await perform(services, input, { token, address: socket.handshake.address });
        if (token) followSession(token);
        socket.emit(`${declaration.id}/success`, { uniqueId, data });
      } catch (error) {
        socket.emit(`${declaration.id}/error`, { uniqueId, error: toRefusal(error, declaration.id).toSocketReply() });
      }
    });
  }
}

export function attachHealthSocket(server: HttpServer, services: Services, endpoints: Endpoint<HealthEvent>[]) {
  const io = new Server(server, {
    path: HEALTH_SOCKET_PATH,
    serveClient: false,
    destroyUpgrade: false,
    maxHttpBufferSize: MAX_REQUEST_BYTES,
    allowRequest: (request, answer) => answer(null, mayReachDemo(services.settings, request)),
  });
  io.on('connection', (socket) => serve(socket, services, endpoints));
  // Closing the engine alone looks like a lost connection, so clients come back after a restart.
  return { close: () => void io.engine.close() };
}
