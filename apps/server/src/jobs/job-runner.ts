import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';
import { beginAttempts, performAttempt, renewLease, type Attempt } from './attempt.ts';
import { bossOn } from './boss.ts';
import type { Job } from './job.ts';

/** Counted by kind, so that a slow outside service holds up no other work. */
const AT_ONCE_OF_A_KIND = 2;

export interface JobRunner {
  /**
   * Renews this instance's leases, so it must be called several times within one. Then starts what is due: retries, and
   * jobs left by a restart or by another instance. A new job needs no call.
   */
  poll(): Promise<void>;
  /** Resolves when nothing runs and nothing is due. */
  idle(): Promise<void>;
  /** Signals running jobs and awaits them. One that ends by throwing is put back with its attempt uncounted. */
  stop(): Promise<void>;
}

export function startJobRunner(services: Services, kinds: Job<object>[]): JobRunner {
  const shutdown = new AbortController();
  const running = new Map<Attempt, Promise<void>>();
  let turns = Promise.resolve();

  const inTurn = (work: () => Promise<void>) =>
    (turns = turns.then(work).catch((error: unknown) => logFault('jobs', error)));

  function perform(attempt: Attempt) {
    const done = performAttempt(services, attempt, shutdown.signal)
      .catch((error: unknown) => logFault(`job ${attempt.job.name}`, error))
      .finally(() => {
        running.delete(attempt);
        void inTurn(() => startDue([attempt.job]));
      });
    running.set(attempt, done);
  }

  async function startDue(among = kinds) {
    for (const kind of among) {
      if (shutdown.signal.aborted) return;
      const room = AT_ONCE_OF_A_KIND - [...running.keys()].filter(({ job }) => job === kind).length;
      if (room > 0) for (const attempt of await beginAttempts(services.db, kind, room)) perform(attempt);
    }
  }

  async function poll() {
    for (const attempt of running.keys()) await renewLease(services.db, attempt);
    await bossOn(services.db).expire();
    await startDue();
  }

  async function idle() {
    void inTurn(startDue);
    for (;;) {
      const lastTurn = turns;
      await lastTurn;
      if (running.size === 0 && turns === lastTurn) return;
      await Promise.all(running.values());
    }
  }

  const unsubscribe = services.events.subscribe((event) => {
    if (event.topic === 'job') void inTurn(() => startDue(kinds.filter(({ name }) => name === event.kind)));
  });

  return {
    poll: () => inTurn(poll),
    idle,
    stop() {
      unsubscribe();
      shutdown.abort();
      return idle();
    },
  };
}
