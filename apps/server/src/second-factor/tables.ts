import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns.ts';
import { staffReference } from '../desk/tables.ts';

export const secondFactors = pgTable('second_factors', {
  staffId: staffReference().primaryKey(),
  sealedKey: text().notNull(),
  /** The 30-second step of the last code accepted. No code of it or of an earlier one is accepted again. */
  lastStep: integer().notNull(),
});

/** A sign-in that has passed the password and waits for a code. */
export const signInChallenges = pgTable('sign_in_challenges', {
  staffId: staffReference().primaryKey(),
  ticketHash: text().notNull().unique(),
  /** A digest of the password's hash, so that a new password voids the ticket. */
  passwordMark: text().notNull(),
  /** The key offered for enrolment. It becomes the factor only with a right code. */
  offeredKey: text(),
  expiresAt: instant().notNull(),
});
