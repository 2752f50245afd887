import { destination, multistream, pino, stdTimeFunctions } from 'pino';

export type LogLevel = 'error' | 'warn' | 'info' | 'debug';

/** Written in batches and off the event loop. If nothing reads the output, lines are dropped rather than hoarded. */
const routine = destination({ dest: 1, sync: false, minLength: 4096, maxLength: 2 ** 24, periodicFlush: 100 });

const trouble = { write: (line: string) => void process.stderr.write(line) };

/**
 * Lines of JSON: warnings and faults on standard error, the rest on standard output. Give it only names from the code
 * and numbers of our own making, never anything that a caller sent. An error goes through `logFault`.
 */
export const log = pino(
  {
    level: 'warn',
    base: null,
    timestamp: stdTimeFunctions.isoTime,
    messageKey: 'event',
    formatters: { level: (level) => ({ level }) },
  },
  multistream(
    [
      { level: 'debug', stream: routine },
      { level: 'warn', stream: trouble },
    ],
    { dedupe: true },
  ),
);
