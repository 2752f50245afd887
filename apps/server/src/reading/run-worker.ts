import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Job, Outcome, Report } from './readers.ts';
import { UnreadableFile } from './unreadable-file.ts';

const TOO_SLOW = 'Файл не удалось прочитать за отведённое время. Сохраните файл поменьше.';
const TOO_GREEDY = 'Чтобы прочитать этот файл, не хватило памяти. Сохраните файл поменьше.';

/** By default V8 keeps 48 MB for short-lived objects in each reader. */
const SMALL_YOUNG_HEAP = '--max-semi-space-size=4';

/** The build has the worker as an entry beside this chunk. */
const ENTRY = import.meta.url.endsWith('.ts')
  ? { path: '../testing/worker-from-source.js', execArgv: ['--conditions=medcabinet-source'] }
  : { path: './worker.js', execArgv: [] };

export interface Run {
  job: Job;
  /** Takes what the reader sends before it ends. The reader waits for it, and its time cap then starts anew. */
  onPart?: (part: unknown) => void | Promise<void>;
  signal?: AbortSignal | undefined;
}

/** A process and not a thread, because a thread's limits leave out buffers and WebAssembly. */
async function outcomeOf({ job, onPart, signal }: Run): Promise<Outcome> {
  signal?.throwIfAborted();
  const worker = fork(new URL(ENTRY.path, import.meta.url), {
    execArgv: [...ENTRY.execArgv, `--max-old-space-size=${job.caps.megabytes}`, SMALL_YOUNG_HEAP],
    serialization: 'advanced',
    // Libraries print their warnings, which may quote the file.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let outcome: Outcome | undefined;
  const finish = (first: Outcome) => {
    outcome ??= first;
    worker.kill('SIGKILL');
  };
  // Sending fails only when the worker has ended, and how it ended says more.
  const send = (message: Job | 'taken') => worker.send(message, () => {});
  const startTimer = () => setTimeout(finish, job.caps.seconds * 1000, { refusal: TOO_SLOW });
  const cancel = () => finish({ fault: signal?.reason });
  let timer = startTimer();
  let taking = Promise.resolve();

  async function take(part: unknown) {
    if (outcome) return;
    clearTimeout(timer);
    await onPart?.(part);
    timer = startTimer();
    send('taken');
  }

  try {
    const closed = once(worker, 'close') as Promise<[number | null, NodeJS.Signals | null]>;
    signal?.addEventListener('abort', cancel);
    worker.on('message', (report: Report) => {
      taking = taking
        .then(() => ('part' in report ? take(report.part) : finish(report)))
        .catch((fault: unknown) => finish({ fault }));
    });
    worker.once('spawn', () => send(job));
    const [code, endedBy] = await closed;
    // The caller may then clean up, sure that nothing is still being stored.
    await taking;
    if (outcome) return outcome;
    if (endedBy === 'SIGKILL' || endedBy === 'SIGABRT') return { refusal: TOO_GREEDY };
    return { fault: new Error(`The reader ended with ${endedBy ?? code}`) };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
}

/** Resolves to what the reader returned. */
export async function runWorker(run: Run): Promise<unknown> {
  const outcome = await outcomeOf(run);
  if ('refusal' in outcome) throw new UnreadableFile(outcome.refusal);
  if ('fault' in outcome) throw outcome.fault;
  return outcome.reading;
}
