import type { Instant } from '@medcabinet/domain';
import { useSyncExternalStore } from 'react';

// More often than once a second, so that no second is skipped. React renders only when the number changes.
const CHECK_EVERY_MS = 250;

export function subscribeToClock(onTick: () => void) {
  const timer = setInterval(onTick, CHECK_EVERY_MS);
  return () => clearInterval(timer);
}

/** Read from the clock each time, so it is right after the phone has slept. A server does not know it. */
export function useSecondsLeft(deadline: Instant): number | undefined {
  const read = () => (deadline > Date.now() ? Math.ceil((deadline - Date.now()) / 1000) : 0);
  return useSyncExternalStore(subscribeToClock, read, () => undefined);
}
