import { Column, is, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { SelectResultFields } from 'drizzle-orm/query-builders/select.types';

type Fields = Record<string, PgColumn | SQL>;

/** A `timestamptz` as an instant, for JSON, which would otherwise hold it as text. */
export const inMilliseconds = (time: PgColumn | SQL) => sql<number>`(extract(epoch from ${time}) * 1000)::int8`;

function objectOf(fields: Fields) {
  const pairs = Object.entries(fields).map(([name, field]) => {
    const isInstant = is(field, Column) && field.getSQLType().startsWith('timestamp');
    return sql`${sql.raw(`'${name}'`)}, ${isInstant ? inMilliseconds(field) : field}`;
  });
  return sql`json_build_object(${sql.join(pairs, sql`, `)})`;
}

/** The rows of a subquery as one value, so that several reads share a round trip. `rest` begins with `from`. */
export function rowsAsJson<Selected extends Fields>(fields: Selected, rest: SQL): SQL<SelectResultFields<Selected>[]> {
  // Nested, because Drizzle drops the table's name from a column that stands directly in a selected expression.
  return sql`array_to_json(array(${sql`select ${objectOf(fields)} ${rest}`}))`;
}

/** What a database gives for the expression that a function builds. */
export type ValueOf<Build extends (...slots: never[]) => SQL> = ReturnType<Build>['_']['type'];
