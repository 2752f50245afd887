import type { Config } from '@medcabinet/api/contract';
import type { Environment } from '../startup/environment.ts';
import { isLoopback } from '../startup/loopback.ts';
import { StartupError } from '../startup/startup-error.ts';
import { checkBackend } from './check-backend.ts';
import { readOptions } from './read-options.ts';
import { toReport, toText } from './report.ts';

const EXIT_CODES = { fits: 0, differs: 1, notChecked: 2 };

interface Terminal {
  print: (text: string) => void;
  warn: (text: string) => void;
  signal?: AbortSignal;
}

const unencryptedOrigins = ({ origins }: Config) =>
  [...new Set(Object.values(origins))].filter((url) => url.startsWith('http:') && !isLoopback(new URL(url).hostname));

/** Resolves with the exit code. */
export async function runCheck(words: string[], env: Environment, { print, warn, signal }: Terminal): Promise<number> {
  try {
    const options = await readOptions(words, env);
    for (const url of unencryptedOrigins(options.config)) warn(`${url} is not https: credentials travel unencrypted.`);
    const report = toReport(await checkBackend({ ...options, now: Date.now(), signal }));
    if (signal?.aborted) throw new StartupError('Stopped before the end.');
    print(options.isJson ? JSON.stringify(report, null, 2) : toText(report));
    return report.fits ? EXIT_CODES.fits : EXIT_CODES.differs;
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    warn(error.message);
    return EXIT_CODES.notChecked;
  }
}

export async function checkBackendCommand(words: string[]): Promise<void> {
  const stopping = new AbortController();
  process.once('SIGINT', () => stopping.abort());
  process.exitCode = await runCheck(words, process.env, {
    print: (text) => void process.stdout.write(`${text}\n`),
    warn: (text) => void process.stderr.write(`${text}\n`),
    signal: stopping.signal,
  });
}
