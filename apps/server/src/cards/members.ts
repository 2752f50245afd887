import type { InputOf, operations } from '@medcabinet/api/contract';
import { emailProblem, memberObstacle, normalizeEmail, phoneProblem, type Instant } from '@medcabinet/domain';
import { and, eq } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import { found, invalid, Refusal } from '../calls/refusal.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { readPersonFields } from '../profile/person-fields.ts';
import { heldCard, toServiceCard, type HeldCard } from './held-cards.ts';
import { cardMembers, cards } from './tables.ts';

type MemberInput = InputOf<typeof operations.addCardMember>;

export const membersOf = (db: Database, cardId: number) =>
  db.select().from(cardMembers).where(eq(cardMembers.cardId, cardId)).orderBy(cardMembers.id);

function readMember(input: MemberInput, ownerPhone: string | null, now: Instant) {
  const phone = input.account_phone_reference ? null : input.phone;
  const ownPhoneProblem = phone === ownerPhone ? 'Это ваш номер. Укажите номер самого участника' : undefined;
  const person = readPersonFields(input, now, {
    required: ['last_name', 'first_name', 'sex', 'date_of_birth', 'country_code'],
    problems: {
      phone: phone === null ? undefined : (phoneProblem(phone) ?? ownPhoneProblem),
      email: emailProblem(input.email),
    },
  });
  return { ...person, phone, email: normalizeEmail(input.email) };
}

/** Whether the phone has an account makes no difference here, so the owner learns nothing of it. */
export async function addMember(db: Database, accountId: number, input: MemberInput, now: Instant): Promise<void> {
  const held = await heldCard(db, accountId, input.cardClientId);
  // The lock makes additions take turns, so two cannot share the last place.
  const card = onlyRow(await db.select().from(cards).where(eq(cards.id, held.card.id)).for('no key update'));
  const members = await membersOf(db, card.id);
  const places = { isOwn: held.isOwner, maxMembers: card.maxMembers, memberCount: members.length };
  const obstacle = memberObstacle({ ...toServiceCard({ ...held, card }), ...places }, now);
  if (obstacle) throw new Refusal(409, { message: obstacle });

  const owner = onlyRow(await db.select().from(accounts).where(eq(accounts.id, accountId)));
  const member = readMember(input, owner.phone, now);
  if (member.phone !== null && members.some(({ phone }) => phone === member.phone)) {
    throw invalid({ phone: 'Участник с таким номером телефона уже есть на этой карте' });
  }
  const identity = ['lastName', 'firstName', 'birthDate'] as const;
  if (members.some((other) => identity.every((field) => other[field] === member[field]))) {
    throw new Refusal(409, { message: 'Этот человек уже есть среди участников карты.' });
  }
  await db.insert(cardMembers).values({ ...member, cardId: card.id });
}

export async function deleteMember(db: Database, { card }: HeldCard, memberId: number): Promise<void> {
  const isOnCard = and(eq(cardMembers.id, memberId), eq(cardMembers.cardId, card.id));
  const [deleted] = await db.delete(cardMembers).where(isOnCard).returning();
  found(deleted);
}
