import type { Caller } from '../auth/sessions.ts';
import { accountAddress, type EventBus, type ServerEvent } from './event-bus.ts';

/**
 * The events that `select` keeps, in order. A patient's are only those about their own account. A generator would not
 * do, as it cannot be ended while it waits, and `on` of node:events takes 32 kB for each subscription.
 */
export function followEvents<Item>(
  { events, caller }: { events: EventBus; caller: Caller },
  select: (event: ServerEvent) => Promise<Item | undefined>,
): AsyncIterableIterator<Item> {
  const inbox: ServerEvent[] = [];
  let isEnded = false;
  let wake: (() => void) | undefined;
  function receive(event: ServerEvent) {
    inbox.push(event);
    wake?.();
  }
  const unsubscribe = events.subscribe(
    receive,
    caller.role === 'patient' ? accountAddress(caller.accountId) : undefined,
  );
  return {
    async next() {
      for (;;) {
        if (isEnded) return { done: true, value: undefined };
        const event = inbox.shift();
        if (!event) await new Promise<void>((resolve) => (wake = resolve));
        const item = event && (await select(event));
        if (item !== undefined) return { done: false, value: item };
      }
    },
    async return() {
      unsubscribe();
      isEnded = true;
      wake?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
