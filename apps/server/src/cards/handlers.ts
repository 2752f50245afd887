import { toRoubles } from '@medcabinet/domain';
import { CARDS_PER_PAGE } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { countAttempt } from '../auth/attempt-limits.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { pageOf } from '../calls/wire-values.ts';
import { areas } from '../desk/tables.ts';
import { activateCard, readActivation } from './activate-card.ts';
import { deskCardHandlers } from './desk-handlers.ts';
import { coveredServices, heldCard, heldCards } from './held-cards.ts';
import { addMember, deleteMember } from './members.ts';
import { toWireCard } from './wire.ts';

export const cardHandlers = {
  ...deskCardHandlers,

  async cards({ page, perPage = CARDS_PER_PAGE }, { db, caller }) {
    const { data, total } = pageOf(await heldCards(db, caller.accountId), { page, perPage });
    return { data: await Promise.all(data.map((each) => toWireCard(db, each))), total };
  },

  async card(input, { db, caller }) {
    return toWireCard(db, await heldCard(db, caller.accountId, input.card_client_id));
  },

  async cardServices(input, { db }) {
    const covered = await coveredServices(db, input.card_client_id);
    const legalAreas = await db.select().from(areas).where(eq(areas.isLegal, true));
    const areaField = (areaId: number | null) =>
      legalAreas.some(({ id }) => id === areaId) ? 'law_area_id' : 'medical_area_id';
    return pageOf(
      covered.map((service) => ({
        id: service.id,
        name: service.name,
        description: service.description,
        [areaField(service.areaId)]: service.areaId,
        is_serviced: service.isAvailable,
        not_serviced_text: service.unavailableText,
        price: service.price === null ? undefined : toRoubles(service.price),
      })),
      input,
    );
  },

  async addCard(input, call) {
    const { db, caller, address, now } = call;
    const activation = readActivation(input);
    // Right guesses count too, or a card of one's own would buy fresh attempts.
    await countAttempt(call, 'cardGuessesByAccount', String(caller.accountId));
    await countAttempt(call, 'cardGuessesByAddress', address);
    const cardClientId = await db.transaction((tx) => activateCard(tx, caller.accountId, activation, now()));
    return toWireCard(db, await heldCard(db, caller.accountId, cardClientId));
  },

  async addCardMember(input, { db, caller, now }) {
    await db.transaction((tx) => addMember(tx, caller.accountId, input, now()));
    return {};
  },

  async deleteCardMember({ cardClientId, memberId }, { db, caller }) {
    await deleteMember(db, await heldCard(db, caller.accountId, cardClientId), memberId);
    return {};
  },
} satisfies HttpHandlers;
