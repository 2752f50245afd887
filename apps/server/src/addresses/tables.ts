import { integer, pgTable, text } from 'drizzle-orm/pg-core';

/** The imported directory of towns. While it is empty, the built-in list is searched. */
export const places = pgTable('places', {
  /** Such as `Тверская обл, г Торжок`. */
  address: text().primaryKey(),
  region: text(),
  area: text(),
  city: text(),
  postalCode: text(),
  oktmo: text(),
  taxOffice: text(),
  population: integer().notNull(),
  /** The search words of the town's own name, each between spaces. */
  nameWords: text().notNull(),
  /** The same of the whole address. */
  allWords: text().notNull(),
});
