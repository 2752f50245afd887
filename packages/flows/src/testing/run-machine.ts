import { createFailure, FailureError } from '@medcabinet/domain';
import { vi } from 'vitest';
import { createActor, type AnyEventObject, type AnyMachineSnapshot, type AnyStateMachine } from 'xstate';

/** A service that always fails in this way. */
export const refuse = (...failure: Parameters<typeof createFailure>) =>
  vi.fn<() => Promise<unknown>>().mockRejectedValue(new FailureError(createFailure(...failure)));

/** Runs a machine under fake timers. After each event, whatever can settle without time passing does. */
export function run(machine: AnyStateMachine, input?: unknown) {
  const actor = createActor(machine, { input }).start();
  return {
    now: () => actor.getSnapshot() as AnyMachineSnapshot,
    send: async (...events: (string | AnyEventObject)[]) => {
      await vi.advanceTimersByTimeAsync(0);
      for (const event of events) {
        actor.send(typeof event === 'string' ? { type: event } : event);
        await vi.advanceTimersByTimeAsync(0);
      }
    },
  };
}
