import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import { digestOf } from '../auth/secrets.ts';
import { notFound, Refusal } from '../calls/refusal.ts';
import type { Services } from '../services.ts';
import { smsLeftToday } from '../sms/daily-cap.ts';
import { metrics, registry } from './metrics.ts';

const DATABASE_WAIT_MS = 1000;

export function serveMetrics(app: FastifyInstance, services: Services): void {
  const { metricsToken } = services.settings.monitoring;
  if (metricsToken && !registry.getSingleMetric('process_start_time_seconds'))
    collectDefaultMetrics({ register: registry });

  app.get('/metrics', async ({ headers }, reply) => {
    if (!metricsToken) throw notFound();
    // Digests are compared, so the time taken tells nothing of the token.
    if (digestOf(headers.authorization ?? '') !== digestOf(`Bearer ${metricsToken}`)) {
      throw new Refusal(401, { message: 'Send the header "Authorization: Bearer" with METRICS_TOKEN.' });
    }
    metrics.connections.set(await promisify(app.server.getConnections.bind(app.server))());
    // Not awaited for long: the other figures matter most while the database is down.
    const left = smsLeftToday(services).catch(() => NaN);
    metrics.smsLeft.set(await Promise.race([left, sleep(DATABASE_WAIT_MS, NaN, { ref: false })]));
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
