import { customType, integer, text } from 'drizzle-orm/pg-core';

export const generatedId = (sequence?: { startWith: number; increment?: number }) =>
  integer().primaryKey().generatedByDefaultAsIdentity(sequence);

/** A `timestamptz` that the code sees as milliseconds since the Unix epoch. */
export const instant = customType<{ data: number; driverData: string }>({
  dataType: () => 'timestamp(3) with time zone',
  toDriver: (value) => new Date(value).toISOString(),
  fromDriver: (value) => new Date(value).getTime(),
});

export const nameColumns = () => ({ firstName: text(), middleName: text(), lastName: text() });
