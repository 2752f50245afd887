import { randomUUID } from 'node:crypto';
import { CHAT_PATH, type Declaration } from '@medcabinet/api/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Endpoint } from '../calls/endpoint.ts';
import { toRefusal } from '../calls/refusal.ts';
import { log } from './log.ts';
import { metrics } from './metrics.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The id of the declaration that a route serves. */
    operation?: string;
  }
}

/** nginx's number for a caller who left before the reply ended. */
const CALLER_LEFT = 499;

/** Pages, files of the build and probes; and the envelope of GraphQL calls, which have lines of their own. */
const ROUTINE = new Set(['/*', '/healthz', '/readyz', '/metrics', '/config.json', '/manifest.webmanifest', CHAT_PATH]);

type Transport = 'http' | 'chat' | 'health';

interface Started {
  transport: Transport;
  operation: string;
  requestId: string;
  address: () => string;
  isRoutine?: boolean;
}

/** A route's pattern, never the address that was asked for: that may hold a token, a phone or a signature. */
export function operationOf({ method, routeOptions: { config, url } }: FastifyRequest): string {
  return config?.operation ?? (url ? `${method} ${url}` : 'unknown');
}

/** Logs, measures and counts what one server is asked to do. */
export function watchTraffic() {
  const underWay = { http: 0, chat: 0, health: 0 };

  function begin({ transport, operation, requestId, address, isRoutine }: Started) {
    const startedAt = performance.now();
    // An IP address is personal data, so it is shown only to an operator who is checking the proxy's settings.
    const caller = log.isLevelEnabled('debug') ? address() : undefined;
    underWay[transport] += 1;
    return (status: number) => {
      const ms = performance.now() - startedAt;
      underWay[transport] -= 1;
      metrics.requests.inc({ transport, operation, status });
      metrics.durations.observe({ transport, operation }, ms / 1000);
      const line = { requestId, transport, operation, status, ms: Math.round(ms), address: caller };
      log[isRoutine && status < 400 ? 'debug' : 'info'](line, 'request');
    };
  }

  return {
    underWay,

    watchRequests(app: FastifyInstance) {
      app.addHook('onRequest', (request, reply, next) => {
        const end = begin({
          transport: 'http',
          operation: operationOf(request),
          requestId: request.id,
          address: () => request.ip,
          isRoutine: ROUTINE.has(request.routeOptions.url ?? ''),
        });
        const { raw } = reply.header('x-request-id', request.id);
        raw.once('close', () => end(raw.writableEnded ? raw.statusCode : CALLER_LEFT));
        next();
      });
    },

    /** The same endpoints, except that they reject with nothing but a refusal. */
    watchCalls<Declared extends Declaration>(
      transport: Transport,
      endpoints: Endpoint<Declared>[],
    ): Endpoint<Declared>[] {
      return endpoints.map(({ declaration, perform }) => ({
        declaration,
        async perform(services, input, arrival) {
          const { requestId = randomUUID() } = arrival;
          const end = begin({ transport, operation: declaration.id, requestId, address: () => arrival.address });
          try {
            const reply = await perform(services, input, arrival);
            end(200);
            return reply;
          } catch (error) {
            const refusal = toRefusal(error, declaration.id, requestId);
            end(refusal.status);
            throw refusal;
          }
        },
      }));
    },
  };
}

export type Traffic = ReturnType<typeof watchTraffic>;
