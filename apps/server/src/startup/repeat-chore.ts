import { logFault } from '../log-fault.ts';

/** Runs the chore now and then at intervals, never two at once. The function returned stops it and awaits a run. */
export function repeatChore(name: string, intervalMs: number, chore: () => Promise<unknown>): () => Promise<void> {
  let running: Promise<unknown> | undefined;
  function run() {
    running ??= chore()
      .catch((error: unknown) => logFault(name, error))
      .finally(() => (running = undefined));
  }
  const timer = setInterval(run, intervalMs);
  run();
  return async () => {
    clearInterval(timer);
    await running;
  };
}
