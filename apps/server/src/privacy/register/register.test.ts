import { getTableColumns, getTableName, is } from 'drizzle-orm';
import { getTableConfig, PgTable } from 'drizzle-orm/pg-core';
import { expect, test } from 'vitest';
import { register } from './register.ts';

const schema = Object.values(import.meta.glob('../../*/tables.ts', { eager: true }))
  .flatMap((file) => Object.values(file))
  .filter((value) => is(value, PgTable));

const names = (tables) => tables.map(getTableName).sort();
const parentsOf = (table) => getTableConfig(table).foreignKeys.map((key) => key.reference().foreignTable);
const erased = register.filter(({ fate }) => fate === 'erased').map(({ table }) => table);

test('every table is in the register of personal data, once', () => {
  expect(names(register.map(({ table }) => table))).toEqual(names(schema));
});

test('a table is erased before those that it refers to', () => {
  const late = erased.filter((table, place) =>
    parentsOf(table).some((parent) => erased.slice(0, place).includes(parent)),
  );
  expect(names(late)).toEqual([]);
});

test('no table that refers to a patient passes for not personal', () => {
  const personal = register.filter(
    ({ table, fate }) => fate === 'notPersonal' && parentsOf(table).some((parent) => erased.includes(parent)),
  );
  // Members of staff have accounts too.
  expect(names(personal.map(({ table }) => table))).toEqual(['staff']);
});

test('no exported column looks like a secret', () => {
  const suspects = register.flatMap(({ table, exported }) =>
    Object.entries(exported ? getTableColumns(table) : {})
      .filter(
        ([name, column]) => /(hash|token|secret|key|code|signal|url)$/i.test(name) && !exported.omit?.includes(column),
      )
      .map(([name]) => name),
  );
  expect(new Set(suspects)).toEqual(new Set(['countryCode']));
});
