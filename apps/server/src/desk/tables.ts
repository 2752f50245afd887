import { boolean, date, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { generatedId, nameColumns } from '../database/columns.ts';

/** A field of practice, such as therapy or family law. */
export const areas = pgTable('areas', {
  id: generatedId(),
  name: text().notNull(),
  /** The wire names a field of law by `law_area_id` and any other by `medical_area_id`. */
  isLegal: boolean().notNull().default(false),
  /** Its staff share patients' questions and appeals with the admins. */
  isSupport: boolean().notNull().default(false),
});

/** Specialists and admins, under the ids of their accounts. */
export const staff = pgTable('staff', {
  id: accountReference().primaryKey(),
  ...nameColumns(),
  speciality: text(),
  practisingSince: date(),
  /** What patients read about the specialist's experience. */
  about: text(),
  education: text(),
  /** Somebody who is switched off can neither sign in nor be booked. */
  isActive: boolean().notNull().default(true),
});

export const areaReference = () => integer().references(() => areas.id);
export const staffReference = () => integer().references(() => staff.id);

export const staffAreas = pgTable(
  'staff_areas',
  { staffId: staffReference().notNull(), areaId: areaReference().notNull() },
  (table) => [primaryKey({ columns: [table.staffId, table.areaId] })],
);
