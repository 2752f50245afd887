import { and, eq } from 'drizzle-orm';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found, Refusal } from '../calls/refusal.ts';
import { pageOf } from '../calls/wire-values.ts';
import { onlyRow } from '../database/database.ts';
import { transact } from '../events/transact.ts';
import { persons } from '../profile/tables.ts';
import { familyOf, isInFamilyOf, lockFamily, readMember, refuseDuplicate, toWireMember } from './members.ts';
import { relations } from './relations.ts';

const MAX_FAMILY_SIZE = 30;

export const familyHandlers = {
  familyRelations: async (query) => pageOf(relations, query),

  additionalClients: async (query, { db, caller }) =>
    pageOf((await familyOf(db, caller.accountId)).map(toWireMember), query),

  async additionalClient({ id }, { db, caller }) {
    return toWireMember(found((await familyOf(db, caller.accountId)).find((member) => member.id === id)));
  },

  addAdditionalClient: (input, call) =>
    transact(call, async ({ db, now }) => {
      const { accountId } = call.caller;
      const member = readMember(input, now);
      const family = await lockFamily(db, accountId);
      refuseDuplicate(family, member);
      if (family.length >= MAX_FAMILY_SIZE) {
        throw new Refusal(409, { message: `В семье может быть не больше ${MAX_FAMILY_SIZE} человек, не считая вас.` });
      }
      return toWireMember(
        onlyRow(
          await db
            .insert(persons)
            .values({ ...member, accountId, isHolder: false })
            .returning(),
        ),
      );
    }),

  updateAdditionalClient: ({ id, ...input }, call) =>
    transact(call, async ({ db, now }) => {
      const family = await lockFamily(db, call.caller.accountId);
      const stored = found(family.find((each) => each.id === id));
      const member = readMember(input, now, stored);
      refuseDuplicate(
        family.filter((each) => each !== stored),
        member,
      );
      return toWireMember(onlyRow(await db.update(persons).set(member).where(eq(persons.id, id)).returning()));
    }),

  async deleteAdditionalClient({ id }, { db, caller, now }) {
    const [removed] = await db
      .update(persons)
      .set({ removedAt: now() })
      .where(and(eq(persons.id, id), isInFamilyOf(caller.accountId)))
      .returning();
    found(removed);
    return {};
  },
} satisfies HttpHandlers;
