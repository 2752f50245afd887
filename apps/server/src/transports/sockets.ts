import type { Duplex } from 'node:stream';
import { CHAT_PATH, HEALTH_SOCKET_PATH, type HealthEvent } from '@medcabinet/api/contract';
import type { FastifyInstance } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import type { Endpoint } from '../calls/endpoint.ts';
import { mayReachDemo } from '../demo/remote-guard.ts';
import type { Traffic } from '../monitoring/traffic.ts';
import type { Services } from '../services.ts';
import { createChatSocket } from './chat-socket.ts';
import { closeGracefully } from './close-gracefully.ts';
import { mayOpenSocket } from './cross-origin.ts';
import { attachHealthSocket } from './health-socket.ts';

function refuseUpgrade(connection: Duplex, status: string) {
  connection.on('error', () => {}).end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => connection.destroy());
}

/** Puts both sockets on the port of the HTTP server, and ends them with it. */
export function serveSockets(
  app: FastifyInstance,
  services: Services,
  chatSchema: GraphQLSchema,
  healthEndpoints: Endpoint<HealthEvent>[],
  traffic: Traffic,
): void {
  const chat = createChatSocket(services, chatSchema);
  const health = attachHealthSocket(app.server, services, healthEndpoints);

  app.server.on('upgrade', (request, connection, head) => {
    const url = request.url ?? '';
    if (url.startsWith(`${HEALTH_SOCKET_PATH}/`)) return;
    if (!mayReachDemo(services.settings, request) || !mayOpenSocket(services.settings, request))
      refuseUpgrade(connection, '403 Forbidden');
    else if (url.split('?')[0] === CHAT_PATH) chat.upgrade(request, connection, head);
    else refuseUpgrade(connection, '404 Not Found');
  });

  // A client that has to reconnect proves its session again, and reads whatever it missed.
  const unsubscribe = services.events.subscribe(({ topic }) => {
    if (topic === 'gap') for (const socket of [chat, health]) socket.interrupt();
  });

  closeGracefully(app, traffic, services.settings.shutdown.timeoutMs, () => {
    unsubscribe();
    chat.close();
    health.close();
  });
}
