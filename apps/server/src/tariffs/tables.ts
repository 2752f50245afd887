import type { BannerType, TariffKind } from '@medcabinet/domain';
import { boolean, date, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { clinicServices } from '../booking/tables.ts';
import { generatedId, instant } from '../database/columns.ts';

export const tariffs = pgTable('tariffs', {
  id: generatedId(),
  name: text().notNull(),
  /** The next four are copied to a card when it is issued, so editing a tariff never changes what was bought. */
  durationDays: integer().notNull().default(365),
  /** Null for no limit. */
  consultationLimit: integer(),
  /** Besides the owner. */
  maxMembers: integer().notNull().default(0),
  isSingleUse: boolean().notNull().default(false),
  hasHealth: boolean().notNull().default(false),
  hasLegalCloud: boolean().notNull().default(false),
  description: text().notNull().default(''),
  kind: text().$type<TariffKind>().notNull().default('personal'),
  /** Prices are in kopecks. */
  price: integer(),
  previousPrice: integer(),
  oneTimePrice: integer(),
  bannerType: text().$type<BannerType>(),
  isOnSale: boolean().notNull().default(false),
});

export const tariffServices = pgTable(
  'tariff_services',
  {
    tariffId: integer()
      .notNull()
      .references(() => tariffs.id),
    serviceId: integer()
      .notNull()
      .references(() => clinicServices.id),
  },
  (table) => [primaryKey({ columns: [table.tariffId, table.serviceId] })],
);

/** A discount: a promo code if it has a code, and otherwise a promotion that applies by itself. */
export const promotions = pgTable('promotions', {
  id: generatedId(),
  name: text().notNull(),
  description: text().notNull().default(''),
  code: text(),
  /** What a typed code is matched by: see `promoCodeKey`. */
  codeKey: text().unique(),
  percentOff: integer(),
  amountOff: integer(),
  /** Moscow days, both included. */
  startsOn: date(),
  endsOn: date(),
  maxUses: integer(),
  maxUsesPerPatient: integer(),
  isEnabled: boolean().notNull().default(true),
});

const promotionReference = () => integer().references(() => promotions.id);

/** A promotion with no rows here covers every tariff. */
export const promotionTariffs = pgTable(
  'promotion_tariffs',
  {
    promotionId: promotionReference().notNull(),
    tariffId: integer()
      .notNull()
      .references(() => tariffs.id),
  },
  (table) => [primaryKey({ columns: [table.promotionId, table.tariffId] })],
);

export const promotionUses = pgTable(
  'promotion_uses',
  {
    id: generatedId(),
    promotionId: promotionReference().notNull(),
    /** Null once the account is deleted: the use still counts towards the promotion's limit. */
    accountId: accountReference(),
    usedAt: instant().notNull(),
  },
  (table) => [index('promotion_uses_by_account').on(table.promotionId, table.accountId)],
);
