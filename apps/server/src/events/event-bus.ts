import type { HealthModule } from '@medcabinet/domain';
import type { Database } from '../database/database.ts';

export type ChatChange =
  | { kind: 'message'; messageId: number }
  | { kind: 'read'; readerType: 'client' | 'admin'; lastReadId: number }
  | { kind: 'task' };

/** Small JSON of ids alone, so that it can travel between instances. A listener reads the rest from the database. */
export type ServerEvent =
  | { topic: 'chat'; taskId: number; accountId: number; change: ChatChange }
  | { topic: 'call'; callId: number; accountId: number }
  | { topic: 'diary'; personId: number; module?: HealthModule }
  | { topic: 'popup' | 'grants'; accountId: number }
  | { topic: 'job'; kind: string }
  /** This instance could not hear the others for a while, so its listeners may have missed events. */
  | { topic: 'gap' }
  | { topic: 'sessionEnded'; tokenHash: string };

export const accountAddress = (accountId: number) => `account:${accountId}` as const;
export const sessionAddress = (tokenHash: string) => `session:${tokenHash}` as const;

export type Address = ReturnType<typeof accountAddress | typeof sessionAddress>;

function addressOf(event: ServerEvent): Address | undefined {
  if (event.topic === 'sessionEnded') return sessionAddress(event.tokenHash);
  return 'accountId' in event ? accountAddress(event.accountId) : undefined;
}

type Listener = (event: ServerEvent) => void;

export interface EventBus {
  /** To the listeners of this instance, at once. */
  publish(event: ServerEvent): void;
  /** To the listeners of the other instances, if and when this transaction commits. */
  broadcast(transaction: Database, events: ServerEvent[]): Promise<void>;
  /**
   * To every event, or only to those about one account or session, so that an event costs the same however many
   * people are connected. Returns the function that unsubscribes.
   */
  subscribe(listener: Listener, address?: Address): () => void;
}

/** For a database that only one instance can open. */
export function createInProcessBus(): EventBus {
  const listeners = new Map<Address | undefined, Set<Listener>>();
  return {
    publish(event) {
      for (const address of new Set([undefined, addressOf(event)]))
        for (const listener of listeners.get(address) ?? []) listener(event);
    },
    broadcast: async () => {},
    subscribe(listener, address) {
      const neighbours = listeners.get(address) ?? new Set();
      listeners.set(address, neighbours.add(listener));
      return () => {
        if (neighbours.delete(listener) && neighbours.size === 0) listeners.delete(address);
      };
    },
  };
}
