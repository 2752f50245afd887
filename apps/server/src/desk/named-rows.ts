import { inArray, sql } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Database } from '../database/database.ts';

export const tidy = (name: string) => name.trim().replace(/\s+/g, ' ');

type Named = PgTable & {
  id: AnyPgColumn<{ data: number; notNull: true }>;
  name: AnyPgColumn<{ data: string; notNull: true }>;
};

/** Compared here and not in SQL, where the case of Cyrillic depends on the database's locale. */
export async function idByName(db: Database, table: Named, name: string) {
  const rows = await db.select({ id: table.id, name: table.name }).from(table);
  return rows.find((row) => row.name.toLowerCase() === tidy(name).toLowerCase())?.id;
}

/** The lock lets saves take turns, so that two of them cannot both find a name free. Reads go on. */
export async function nameProblems(db: Database, table: Named, name: string, id: number | undefined) {
  await db.execute(sql`lock table ${table} in share row exclusive mode`);
  const namesake = await idByName(db, table, name);
  return namesake === undefined || namesake === id ? undefined : { name: 'Такое название уже есть в списке' };
}

export const allExist = async (db: Database, table: Named, ids: number[]) =>
  (await db.$count(table, inArray(table.id, ids))) === new Set(ids).size;
