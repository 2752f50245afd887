import { logFault } from '../log-fault.ts';
import { log } from '../monitoring/log.ts';
import type { Settings } from './settings.ts';
import { start } from './start.ts';
import { warningsAbout } from './warnings.ts';

/** After the requests' time is up: for jobs to be handed back and the database to close. */
const LAST_STEPS_MS = 5000;

function exitWithFault(during: string, error: unknown): never {
  logFault(during, error);
  process.exit(1);
}

/** The life of the process, from its start to a signal and on to a stop within a bounded time. */
export async function serve(settings: Settings, onListening: (origin: string) => void): Promise<void> {
  const { mode, monitoring, shutdown } = settings;
  log.level = monitoring.logLevel;
  // Node itself would print every field of the error, a query's parameters among them.
  process.on('uncaughtException', (error) => exitWithFault('the process', error));
  const { origin, stop } = await start(settings);
  // The listeners stay, because a terminal and npm may each pass on the same Ctrl+C.
  const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  onListening(origin);
  log.info({ origin, mode, node: process.version, pid: process.pid }, 'started');
  if (mode === 'production') for (const message of warningsAbout(settings)) log.warn({ message }, 'settings');

  log.info({ signal: await interrupted }, 'stopping');
  const limitMs = shutdown.delayMs + shutdown.timeoutMs + LAST_STEPS_MS;
  setTimeout(
    () => exitWithFault('shutdown', new Error(`Work was still under way after ${limitMs / 1000} s`)),
    limitMs,
  ).unref();
  await stop();
  log.info('stopped');
}
