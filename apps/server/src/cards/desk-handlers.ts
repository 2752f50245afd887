import { CARDS_PER_PAGE } from '@medcabinet/api/contract';
import { parsePhone, phoneProblem, reasonMessages } from '@medcabinet/domain';
import { and, desc, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found, invalid } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { containsWords } from '../database/search.ts';
import { isHolderOf } from '../profile/holder.ts';
import { persons } from '../profile/tables.ts';
import { toWirePerson } from '../profile/wire.ts';
import { tariffs } from '../tariffs/tables.ts';
import { issueCard } from './issue-card.ts';
import { cardClients, cards } from './tables.ts';
import { toWireCardFields } from './wire.ts';

async function listCards(db: Database, condition: SQL | undefined, limit: number, offset = 0) {
  const rows = await db
    .select({
      card: cards,
      tariff: tariffs,
      account: accounts,
      person: persons,
      total: sql`count(*) over ()`.mapWith(Number),
    })
    .from(cards)
    .innerJoin(tariffs, eq(tariffs.id, cards.tariffId))
    .leftJoin(cardClients, and(eq(cardClients.cardId, cards.id), eq(cardClients.isOwner, true)))
    .leftJoin(accounts, eq(accounts.id, cardClients.accountId))
    .leftJoin(persons, isHolderOf(accounts.id))
    .where(condition)
    .orderBy(desc(cards.id))
    .limit(limit)
    .offset(offset);
  const data = rows.map(({ card, tariff, account, person }) => ({
    ...toWireCardFields({ card, tariff }),
    code_activation: account ? null : card.activationCode,
    owner: account && person && toWirePerson(person, account),
  }));
  return { data, total: rows[0]?.total ?? 0 };
}

/** Numbers are found however they are grouped, and a phone with a leading 8 too. */
function matching(search: string): SQL | undefined {
  const columns = [cards.number, tariffs.name, persons.lastName, persons.firstName, persons.middleName, accounts.phone];
  const byWords = containsWords(columns, search);
  if (/[^\d\s()+№-]/.test(search) || !/\d/.test(search)) return byWords;
  return or(byWords, containsWords(columns, search.replace(/\D/g, '')), eq(accounts.phone, parsePhone(search)));
}

async function patientWith(db: Database, phone: string): Promise<number> {
  const [account] = await db
    .select()
    .from(accounts)
    .where(and(eq(accounts.phone, phone), eq(accounts.role, 'patient')));
  if (!account) throw invalid({ phone: phoneProblem(phone) ?? reasonMessages.phoneNotRegistered });
  return account.id;
}

export const deskCardHandlers = {
  deskCards: ({ search = '', page = 1 }, { db }) =>
    listCards(db, matching(search), CARDS_PER_PAGE, (page - 1) * CARDS_PER_PAGE),

  deskIssueCards: ({ tariff_id: tariffId, count, phone }, { db: database, now }) =>
    database.transaction(async (db) => {
      const ownerId = phone === undefined ? undefined : await patientWith(db, phone);
      const ids: number[] = [];
      while (ids.length < count) ids.push((await issueCard(db, { tariffId, ownerId }, now())).id);
      return listCards(db, inArray(cards.id, ids), count);
    }),

  async deskBlockCard({ number, is_blocked: isBlocked }, { db }) {
    const status = isBlocked ? 'blocked' : 'active';
    const [card] = await db.update(cards).set({ status }).where(eq(cards.number, number)).returning();
    found(card);
    return {};
  },
} satisfies HttpHandlers;
