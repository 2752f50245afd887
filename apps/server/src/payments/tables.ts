import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { cards } from '../cards/tables.ts';
import { generatedId, instant } from '../database/columns.ts';
import { promotions, tariffs } from '../tariffs/tables.ts';
import { tasks } from '../tasks/tables.ts';

export const payments = pgTable(
  'payments',
  {
    id: generatedId({ startWith: 5001 }),
    /** Random. It is the provider's idempotence key, and names the payment in the return address. */
    key: text().notNull().unique(),
    accountId: accountReference().notNull(),
    /** `abandoned`: we have stopped waiting, but the provider has not said that it can no longer be paid. */
    status: text().$type<'pending' | 'paid' | 'failed' | 'abandoned' | 'disputed'>().notNull().default('pending'),
    /** In kopecks. */
    amount: integer().notNull(),
    /** These two are kept so that a repeated request to the provider is the same request. */
    description: text().notNull(),
    phone: text(),
    /** Null on a free purchase, and until the provider has answered. */
    providerPaymentId: text().unique(),
    checkoutUrl: text(),
    createdAt: instant().notNull(),
    /** When the provider was last asked. */
    checkedAt: instant().notNull(),
    endedAt: instant(),

    tariffId: integer().references(() => tariffs.id),
    promotionId: integer().references(() => promotions.id),
    cardId: integer().references(() => cards.id),

    /** Set instead of those three when a consultation is bought. */
    taskId: integer().references(() => tasks.id),
  },
  (table) => [
    index('payments_by_account').on(table.accountId, table.createdAt),
    index('payments_by_status').on(table.status, table.checkedAt),
    index().on(table.taskId),
  ],
);

export type Payment = typeof payments.$inferSelect;

/** The cabinet's idempotency keys. Several may lead to one payment, since an open one is resumed. */
export const orderKeys = pgTable(
  'order_keys',
  {
    accountId: accountReference().notNull(),
    key: text().notNull(),
    paymentId: integer()
      .notNull()
      .references(() => payments.id),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.key] })],
);

/** The demo provider's own books, which the rest of the server reads only through the port. */
export const demoCheckouts = pgTable('demo_checkouts', {
  id: text().primaryKey(),
  status: text().$type<'pending' | 'succeeded' | 'canceled'>().notNull().default('pending'),
  amount: integer().notNull(),
  description: text().notNull(),
  returnUrl: text().notNull(),
  expiresAt: instant().notNull(),
});
