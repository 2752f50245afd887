import { readers, streamingReaders, type Job, type Outcome, type ReadingOptions } from './readers.ts';
import { UnreadableFile } from './unreadable-file.ts';
import { startWatchdog } from './watchdog.ts';

type Reader = (source: Buffer | string, options: ReadingOptions, send: typeof sendPart) => unknown;

const waitingSenders: (() => void)[] = [];

/** Resolves when the server has dealt with the part. */
function sendPart(part: unknown): Promise<void> {
  return new Promise((resolve) => {
    waitingSenders.push(resolve);
    process.send?.({ part });
  });
}

async function perform({ kind, source, options, caps }: Job): Promise<Outcome> {
  try {
    const [read] = await Promise.all([{ ...readers, ...streamingReaders }[kind](), startWatchdog(caps.megabytes)]);
    const given = typeof source === 'string' ? source : Buffer.from(source.buffer, source.byteOffset, source.length);
    return { reading: await (read as Reader)(given, options, sendPart) };
  } catch (error) {
    return error instanceof UnreadableFile ? { refusal: error.message } : { fault: error };
  }
}

// The listener also keeps the process alive until the server has taken the outcome.
process.on('message', (message: Job | 'taken') => {
  if (message === 'taken') waitingSenders.shift()?.();
  else void perform(message).then((outcome) => process.send?.(outcome));
});
