import { integer, pgTable } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { files } from '../files/tables.ts';

const fileReference = () =>
  integer()
    .notNull()
    .references(() => files.id);

export const avatars = pgTable('avatars', {
  accountId: accountReference().primaryKey(),
  photoId: fileReference(),
  thumbId: fileReference(),
});
