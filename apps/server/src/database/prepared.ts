import { sql, type Placeholder } from 'drizzle-orm';
import type { Database } from './database.ts';

/** Stand-ins for the values that a statement is run with. They reach the driver as they are, past a column's own type. */
export type Slots<Values> = Record<keyof Values, Placeholder>;

interface Statement<Result> {
  execute(values: Record<string, unknown>): Promise<Result>;
}

export const slotsOf = <Values>() =>
  new Proxy({}, { get: (_, name: string) => sql.placeholder(name) }) as Slots<Values>;

let declared = 0;

/**
 * For a query that most requests make: Drizzle builds it once and PostgreSQL plans it once for each connection, which
 * both cost more than running it. That one plan must suit the longest history as well as the usual one.
 */
export function prepared<Values extends Record<string, unknown>, Result>(
  build: (db: Database, slots: Slots<Values>) => { prepare(name: string): Statement<Result> },
): (db: Database, values: Values) => Promise<Result> {
  const name = `medcabinet_${++declared}`;
  const statements = new WeakMap<Database, Statement<Result>>();
  return (db, values) => {
    const statement = statements.get(db) ?? build(db, slotsOf<Values>()).prepare(name);
    statements.set(db, statement);
    return statement.execute(values);
  };
}
