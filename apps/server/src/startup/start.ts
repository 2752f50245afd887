import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { removeExpired } from '../auth/remove-expired.ts';
import { openEmbedded } from '../database/embedded.ts';
import { openPostgres } from '../database/postgres.ts';
import { createOutbox } from '../demo/outbox.ts';
import { seedDemo } from '../demo/seed.ts';
import { createInProcessBus } from '../events/event-bus.ts';
import { createDiskStore } from '../files/disk-store.ts';
import { logFault } from '../log-fault.ts';
import { createServer } from '../server.ts';
import { cannotListen, originOf, probeAddress } from './address.ts';
import type { Settings } from './settings.ts';

const SWEEP_INTERVAL_MS = 3_600_000;

export async function start(settings: Settings): Promise<{ origin: string; stop: () => Promise<void> }> {
  const address = await probeAddress(settings);
  const { databaseUrl, dataDir } = settings;
  const { db, close } = await (databaseUrl ? openPostgres(databaseUrl) : openEmbedded(dataDir));
  const services = {
    settings,
    db,
    events: createInProcessBus(),
    fileStore: createDiskStore(join(dataDir, 'files')),
    ...createOutbox(db),
    now: Date.now,
  };
  const server = createServer(services);

  const sweep = () => void removeExpired(services).catch((error: unknown) => logFault('sweep', error));
  const sweeper = setInterval(sweep, SWEEP_INTERVAL_MS);
  async function stop() {
    clearInterval(sweeper);
    await server.close();
    await close();
  }

  try {
    await seedDemo(db, services.now());
    await server.ready();
    await server.listen({ host: address, port: settings.port }).catch((error: unknown) => {
      throw cannotListen(settings, error);
    });
  } catch (error) {
    await stop();
    throw error;
  }
  return { origin: originOf(settings.host, (server.server.address() as AddressInfo).port), stop };
}
