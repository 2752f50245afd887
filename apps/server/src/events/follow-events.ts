import { EventEmitter, on } from 'node:events';
import type { EventBus, ServerEvent } from './event-bus.ts';

/** The events that `select` keeps, in order. A generator would not do: it cannot be ended while it waits. */
export function followEvents<Item>(
  bus: EventBus,
  select: (event: ServerEvent) => Promise<Item | undefined>,
): AsyncIterableIterator<Item> {
  const inbox = new EventEmitter();
  const queue = on(inbox, 'event') as AsyncIterator<[ServerEvent], undefined>;
  const unsubscribe = bus.subscribe((event) => inbox.emit('event', event));
  return {
    async next() {
      for (;;) {
        const next = await queue.next();
        if (next.done) return next;
        const item = await select(next.value[0]);
        if (item !== undefined) return { done: false, value: item };
      }
    },
    async return() {
      unsubscribe();
      await queue.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
