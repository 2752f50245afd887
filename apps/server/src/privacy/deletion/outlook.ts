import { isTaskClosed, type DeletionOutlook, type Kopecks } from '@medcabinet/domain';
import { and, eq, isNotNull, sum } from 'drizzle-orm';
import type { Call } from '../../calls/endpoint.ts';
import { heldCards, isUsable } from '../../cards/held-cards.ts';
import { membersOf } from '../../cards/members.ts';
import type { Database } from '../../database/database.ts';
import { familyOf } from '../../family/members.ts';
import { liveGrants } from '../../observers/grants.ts';
import { grants } from '../../observers/tables.ts';
import { creditEntries } from '../../paid-booking/tables.ts';
import { payments } from '../../payments/tables.ts';
import { persons } from '../../profile/tables.ts';
import { tasks } from '../../tasks/tables.ts';
import { nameOf } from '../names.ts';

export async function openConsultations(db: Database, accountId: number) {
  const all = await db
    .select()
    .from(tasks)
    .where(and(eq(tasks.accountId, accountId), eq(tasks.kind, 'consultation')));
  return all.filter(({ status }) => !isTaskClosed(status));
}

export async function unspentMoney(db: Database, accountId: number): Promise<Kopecks> {
  const [credit] = await db
    .select({ amount: sum(creditEntries.amount) })
    .from(creditEntries)
    .where(eq(creditEntries.accountId, accountId));
  const paid = (await openConsultations(db, accountId)).filter(({ paidAt }) => paidAt !== null);
  return paid.reduce((total, { price }) => total + (price ?? 0), Number(credit?.amount ?? 0));
}

export async function readOutlook({ db, now, caller: { accountId } }: Call): Promise<DeletionOutlook> {
  const usable = (await heldCards(db, accountId)).filter((held) => isUsable(held, now()));
  const isPending = and(eq(payments.accountId, accountId), eq(payments.status, 'pending'));
  const given = await liveGrants(db, now(), and(eq(persons.accountId, accountId), isNotNull(grants.observerId)));
  return {
    dependants: (await familyOf(db, accountId)).flatMap((person) => nameOf(person) ?? []),
    openConsultations: (await openConsultations(db, accountId)).length,
    unspent: await unspentMoney(db, accountId),
    hasOpenPayment: (await db.$count(payments, isPending)) > 0,
    cards: await Promise.all(
      usable.map(async ({ card, tariff, isOwner }) => ({
        name: tariff.name,
        isOwn: isOwner,
        hasMembers: (await membersOf(db, card.id)).length > 0,
      })),
    ),
    observers: new Set(given.map(({ grant }) => grant.observerId)).size,
    observedDiaries: (await liveGrants(db, now(), eq(grants.observerId, accountId))).length,
  };
}
