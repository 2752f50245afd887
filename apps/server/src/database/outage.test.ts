import { DrizzleQueryError, sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { openTestDatabase, postgresUrl } from '../testing/database.ts';
import { isOutage } from './outage.ts';

const withCode = (code) => Object.assign(new Error('No luck'), { code });
const ofQuery = (cause) => new DrizzleQueryError('select 1', [], cause);

test.each([
  ['57P01', true],
  ['57P03', true],
  ['08006', true],
  ['ECONNREFUSED', true],
  ['08P01', false],
  ['23505', false],
  ['53100', false],
])('a query that fails with %s is an outage: %s', (code, expected) => {
  expect(isOutage(ofQuery(withCode(code)))).toBe(expected);
});

test('a connection that ends without a code is an outage, and one to another service is not', () => {
  expect(isOutage(ofQuery(new Error('Connection terminated unexpectedly')))).toBe(true);
  expect(isOutage(withCode('ECONNREFUSED'))).toBe(false);
});

test.runIf(postgresUrl)('transactions that fail to begin leave the pool its connections', async () => {
  const { db, close } = await openTestDatabase();
  onTestFinished(close);
  for (let turn = 0; turn < 11; turn++) {
    await expect(db.transaction(async () => {}, { isolationLevel: 'none' })).rejects.toThrow('begin');
  }
  expect((await db.execute(sql`select 1 as one`)).rows).toEqual([{ one: 1 }]);
});
