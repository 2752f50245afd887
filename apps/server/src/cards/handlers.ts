import { CARDS_PER_PAGE, defaultConfig } from '@medcabinet/api/contract';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { toSeconds, wholeList } from '../calls/wire-values.ts';
import { coveredServices, heldCards } from './held-cards.ts';

export const cardHandlers = {
  async cards({ page = 1, perPage = CARDS_PER_PAGE }, { db, caller }) {
    const held = await heldCards(db, caller.accountId);
    const data = held.slice((page - 1) * perPage, page * perPage).map(({ cardClientId, card, tariff }) => ({
      id: card.id,
      card_client_id: cardClientId,
      number: card.number,
      tariff_id: tariff.id,
      tariff_name: tariff.name,
      card_status_id: defaultConfig.ids.cardStatuses[card.status],
      expiration_date: card.expiresAt === null ? null : toSeconds(card.expiresAt),
      limit: card.limit,
      used: card.used,
    }));
    return { data, total: held.length };
  },

  async cardServices(input, { db }) {
    const covered = await coveredServices(db, input.card_client_id);
    return wholeList(
      covered.map((service) => ({
        id: service.id,
        name: service.name,
        description: service.description,
        medical_area_id: service.areaId,
        is_serviced: service.isAvailable,
        not_serviced_text: service.unavailableText,
      })),
    );
  },
} satisfies HttpHandlers;
