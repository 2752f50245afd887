import type { Database } from '../database/database.ts';
import type { Caller } from './sessions.ts';

/** How many rows with this id the caller may reach: one or none. */
export type CountReachable = (db: Database, caller: Caller, id: number) => PromiseLike<number>;
