import type { Instant } from '@medcabinet/domain';
import type { Database } from '../database/database.ts';
import type { Services } from '../services.ts';
import type { ServerEvent } from './event-bus.ts';

export interface Transaction {
  db: Database;
  now: Instant;
  /** The event is published after the commit, and never after a rollback. */
  announce: (event: ServerEvent) => void;
}

export async function transact<Result>(
  services: Services,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const announced: ServerEvent[] = [];
  const result = await services.db.transaction(async (db) => {
    const outcome = await work({ db, now: services.now(), announce: (event) => announced.push(event) });
    if (announced.length > 0) await services.events.broadcast(db, announced);
    return outcome;
  });
  for (const event of announced) services.events.publish(event);
  return result;
}
