import { defaultConfig } from '@medcabinet/api/contract';
import { and, eq } from 'drizzle-orm';
import { toSeconds } from '../calls/wire-values.ts';
import type { Database } from '../database/database.ts';
import { isHolderOf } from '../profile/holder.ts';
import { persons } from '../profile/tables.ts';
import { toWirePersonFields } from '../profile/wire.ts';
import { tariffServices } from '../tariffs/tables.ts';
import type { HeldCard } from './held-cards.ts';
import { membersOf } from './members.ts';
import { cardClients } from './tables.ts';

const { cardStatuses, cardTypes } = defaultConfig.ids;

export const toWireCardFields = ({ card, tariff }: Pick<HeldCard, 'card' | 'tariff'>) => ({
  number: card.number,
  tariff_id: tariff.id,
  tariff_name: tariff.name,
  card_status_id: cardStatuses[card.status],
  card_type: card.isSingleUse ? cardTypes.singleUse : cardTypes.regular,
  expiration_date: card.expiresAt === null ? null : toSeconds(card.expiresAt),
  duration_days: card.durationDays,
  limit: card.limit,
  used: card.used,
});

/** A mistyped phone makes a stranger a member, so a member gets only the owner's first name and an initial. */
async function wireOwners(db: Database, { card, isOwner }: HeldCard) {
  const owners = await db
    .select({ id: cardClients.id, firstName: persons.firstName, lastName: persons.lastName })
    .from(cardClients)
    .innerJoin(persons, isHolderOf(cardClients.accountId))
    .where(and(eq(cardClients.cardId, card.id), eq(cardClients.isOwner, true)));
  return owners.map(({ id, firstName, lastName }) => ({
    id,
    is_owner: true,
    first_name: firstName,
    last_name: isOwner ? lastName : lastName?.replace(/^(.).*/u, '$1.'),
  }));
}

/** The owner sees each member as they entered them, never that member's account. A member sees no other member. */
export async function toWireCard(db: Database, held: HeldCard) {
  const { card, cardClientId, isOwner, memberId } = held;
  const members = await membersOf(db, card.id);
  const shown = isOwner
    ? members.map((member) => ({
        id: member.id,
        ...toWirePersonFields(member),
        phone: member.phone,
        email: member.email,
      }))
    : members.filter(({ id }) => id === memberId).map(({ id, firstName }) => ({ id, first_name: firstName }));
  return {
    id: card.id,
    card_client_id: cardClientId,
    ...toWireCardFields(held),
    services_count: await db.$count(tariffServices, eq(tariffServices.tariffId, card.tariffId)),
    is_owner: isOwner,
    max_members: card.maxMembers,
    count_members: members.length,
    members: [...(await wireOwners(db, held)), ...shown],
  };
}
