import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { generatedId } from '../database/columns.ts';
import { areaReference, staffReference } from '../desk/tables.ts';

/** What a patient may wish to discuss. Booking a service asks for them if its area has any. The wire calls them tags. */
export const topics = pgTable('topics', {
  id: generatedId(),
  areaId: areaReference().notNull(),
  name: text().notNull(),
});

/** A specialist with no topics in an area takes all of that area's. */
export const staffTopics = pgTable(
  'staff_topics',
  {
    staffId: staffReference().notNull(),
    topicId: integer()
      .notNull()
      .references(() => topics.id),
  },
  (table) => [primaryKey({ columns: [table.staffId, table.topicId] })],
);

export const favouriteSpecialists = pgTable(
  'favourite_specialists',
  { accountId: accountReference().notNull(), staffId: staffReference().notNull() },
  (table) => [primaryKey({ columns: [table.accountId, table.staffId] })],
);
