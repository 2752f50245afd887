import { eq } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found } from '../calls/refusal.ts';
import { heldCards, isUsable } from '../cards/held-cards.ts';
import { isHolderOf } from './holder.ts';
import { persons } from './tables.ts';
import { toWirePerson } from './wire.ts';

export const profileHandlers = {
  async profile(_, { db, caller, now }) {
    const [row] = await db
      .select({ person: persons, account: accounts })
      .from(persons)
      .innerJoin(accounts, eq(accounts.id, persons.accountId))
      .where(isHolderOf(caller.accountId));
    const { person, account } = found(row);
    const usable = (await heldCards(db, caller.accountId)).filter((held) => isUsable(held, now()));
    return {
      ...toWirePerson(person, account),
      has_health: usable.some(({ tariff }) => tariff.hasHealth),
      has_legal_cloud: usable.some(({ tariff }) => tariff.hasLegalCloud),
      without_pass: account.passwordHash === null,
    };
  },
} satisfies HttpHandlers;
