import { and, getTableColumns, sql, type SQL } from 'drizzle-orm';
import { getTableConfig, type AnyPgColumn, type PgTable } from 'drizzle-orm/pg-core';
import { setImmediate } from 'node:timers/promises';
import type { Database } from '../../database/database.ts';

const PAGE = 500;

type Row = Record<string, unknown>;

/** A table's rows in the order of its primary key, a page at a time, with instants as ISO 8601. */
export async function* pagesOf(db: Database, table: PgTable, where: SQL | undefined, omit: AnyPgColumn[] = []) {
  const { columns, primaryKeys } = getTableConfig(table);
  const keyNames = (primaryKeys[0]?.columns ?? columns.filter(({ primary }) => primary)).map(({ name }) => name);
  const fields = Object.entries(getTableColumns(table));
  const key = keyNames.flatMap((name) => fields.filter(([, column]) => column.name === name));
  if (key.length === 0) throw new Error('A table needs a primary key to be exported');
  const shown = fields.filter(([, column]) => !omit.includes(column));
  const instants = shown.filter(([, column]) => column.getSQLType().startsWith('timestamp')).map(([name]) => name);
  const keyColumns = key.map(([, column]) => column);

  function readable(row: Row): Row {
    const result = Object.fromEntries(shown.map(([name]) => [name, row[name]]));
    for (const name of instants) if (row[name] !== null) result[name] = new Date(row[name] as number).toISOString();
    return result;
  }

  let after: SQL | undefined;
  for (;;) {
    const page: Row[] = await db
      .select(Object.fromEntries([...shown, ...key]))
      .from(table)
      .where(and(where, after))
      .orderBy(...keyColumns)
      .limit(PAGE);
    yield page.map(readable);
    const last = page[PAGE - 1];
    if (!last) return;
    const lastKey = key.map(([name, column]) => sql.param(last[name], column));
    after = sql`(${sql.join(keyColumns, sql`, `)}) > (${sql.join(lastKey, sql`, `)})`;
    // The embedded database answers without ever giving the event loop a turn.
    await setImmediate();
  }
}

export async function* jsonArray(pages: AsyncIterable<object[]>) {
  let opening = '[';
  for await (const page of pages) {
    if (page.length === 0) continue;
    yield opening + JSON.stringify(page, null, 2).slice(1, -2);
    opening = ',';
  }
  yield opening === '[' ? '[]\n' : '\n]\n';
}
