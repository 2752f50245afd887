import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';

const TIMEOUT_MS = 3000;
/** In a bucket each write costs money. */
const STORAGE_TRUSTED_MS = 15_000;

/** Runs one check at a time however many ask, and logs a failure when it begins, not at each probe. */
function probeOf(name: string, check: () => Promise<unknown>): () => Promise<'ok' | 'failed'> {
  let running: Promise<unknown> | undefined;
  let isFailing = false;
  return async () => {
    let timer: NodeJS.Timeout | undefined;
    try {
      running ??= check().finally(() => (running = undefined));
      await Promise.race([
        running,
        new Promise((_, reject) => (timer = setTimeout(() => reject(new Error('No answer in time')), TIMEOUT_MS))),
      ]);
      isFailing = false;
    } catch (error) {
      if (!isFailing) logFault(`readiness of ${name}`, error);
      isFailing = true;
    }
    clearTimeout(timer);
    return isFailing ? 'failed' : 'ok';
  };
}

export function serveReadiness(app: FastifyInstance, services: Services, isDraining: () => boolean): void {
  const key = `readiness-${randomUUID()}`;
  let trustedUntil = 0;
  const probeDatabase = probeOf('the database', async () => services.db.execute(sql`select 1`));
  const probeStorage = probeOf('storage', async () => {
    if (services.now() < trustedUntil) return;
    await services.fileStore.write(key, Buffer.from('ok'));
    await services.fileStore.remove(key);
    trustedUntil = services.now() + STORAGE_TRUSTED_MS;
  });

  app.get('/readyz', async (_, reply) => {
    if (isDraining()) return reply.status(503).send({ status: 'draining' });
    const [database, storage] = await Promise.all([probeDatabase(), probeStorage()]);
    const isReady = database === 'ok' && storage === 'ok';
    return reply.status(isReady ? 200 : 503).send({ status: isReady ? 'ok' : 'failed', database, storage });
  });
}
