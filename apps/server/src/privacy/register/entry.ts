import { eq, inArray, type SQL } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Owner } from './owner.ts';

export type Rows = (owner: Owner) => SQL | undefined;

export interface Exported {
  /** The name of its file in the archive. */
  title: string;
  /** Secrets, and what means nothing outside the server. */
  omit?: AnyPgColumn[];
  rows: Rows;
}

/** What deleting an account does to a table, and whether the account's archive holds it. */
export type Entry = { table: PgTable; exported: Exported | false } & (
  { fate: 'erased'; rows: Rows } | { fate: 'kept' | 'notPersonal' }
);

/** Unless it says otherwise, the rows that are exported are those that are erased. */
type Export = string | (Omit<Exported, 'rows'> & { rows?: Rows }) | false;

export function erased(table: PgTable, rows: Rows, exported: Export): Entry {
  const details = typeof exported === 'string' ? { title: exported } : exported;
  return { table, fate: 'erased', rows, exported: details && { rows, ...details } };
}

export const ofPersons = (table: PgTable & { personId: AnyPgColumn }, exported: Export) =>
  erased(table, ({ personIds }) => inArray(table.personId, personIds), exported);

export const ofAccount = (table: PgTable & { accountId: AnyPgColumn }, exported: Export) =>
  erased(table, ({ accountId }) => eq(table.accountId, accountId), exported);

export const ofTasks = (table: PgTable & { taskId: AnyPgColumn }, exported: Export) =>
  erased(table, ({ taskIds }) => inArray(table.taskId, taskIds), exported);

export const kept = (table: PgTable, exported: Exported | false = false): Entry => ({ table, fate: 'kept', exported });

export const notPersonal = (table: PgTable, exported: Exported | false = false): Entry => ({
  table,
  fate: 'notPersonal',
  exported,
});
