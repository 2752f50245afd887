import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Traffic } from '../monitoring/traffic.ts';

const LOOK_EVERY_MS = 20;
/** A socket's calls are short, and a busy socket never runs out of them. */
const SOCKET_CALLS_MS = 1000;
/** For the last bytes and the sockets' goodbyes to leave. A peer that has gone silent gets no longer. */
const GOODBYE_MS = 500;

/** On `app.close()`: sockets get their answers and are closed, requests finish, and what is left is cut off. */
export function closeGracefully(
  app: FastifyInstance,
  { underWay }: Traffic,
  timeoutMs: number,
  closeSockets: () => void,
): void {
  const connections = new Set<Duplex>();
  app.server.on('connection', (connection) => {
    connections.add(connection.once('close', () => connections.delete(connection)));
  });

  async function cutOffWhenQuiet(deadline: number) {
    let busyAt = performance.now();
    while (performance.now() < Math.min(busyAt + GOODBYE_MS, deadline)) {
      await sleep(LOOK_EVERY_MS, undefined, { ref: false });
      if (underWay.http > 0) busyAt = performance.now();
    }
    for (const connection of connections) connection.destroy();
  }

  app.addHook('preClose', async () => {
    const startedAt = performance.now();
    while (underWay.chat + underWay.health > 0 && performance.now() < startedAt + SOCKET_CALLS_MS)
      await sleep(LOOK_EVERY_MS);
    // An answer is sent a few turns after its call ends.
    await sleep(0);
    closeSockets();
    void cutOffWhenQuiet(startedAt + timeoutMs);
  });
}
