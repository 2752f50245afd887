import type { CardId, Service, ServiceCard } from '@medcabinet/domain';
import type { Client, Received } from '../client/client.ts';
import type { Config } from '../config/defaults.ts';
import { nameOfId } from '../config/ids.ts';
import { toInstant } from '../declaration/wire-types.ts';
import { cards, cardServices } from './contract.ts';
import { CARDS_PER_PAGE } from './wire.ts';

function toCard(wire: Received<typeof cards>['data'][number], { ids }: Config): ServiceCard {
  return {
    id: wire.card_client_id as CardId,
    number: wire.number,
    tariffId: wire.tariff_id,
    tariffName: wire.tariff_name,
    status: nameOfId(ids.cardStatuses, wire.card_status_id),
    expiresAt: wire.expiration_date ? toInstant(wire.expiration_date) : undefined,
    limit: wire.limit ?? undefined,
    used: wire.used ?? 0,
  };
}

function toService(wire: Received<typeof cardServices>['data'][number], { ids }: Config): Service {
  const whenServiced = ids.phoneOnlyServices.includes(wire.id) ? 'phoneOnly' : 'online';
  return {
    id: wire.id,
    name: wire.name,
    description: wire.description ?? undefined,
    medicalAreaId: wire.medical_area_id ?? undefined,
    availability: wire.is_serviced === false ? 'unavailable' : whenServiced,
    unavailableText: wire.not_serviced_text || undefined,
  };
}

export async function loadCards(client: Client): Promise<ServiceCard[]> {
  const all: ServiceCard[] = [];
  for (let page = 1; ; page += 1) {
    const { data, total } = await client.call(cards, { page, perPage: CARDS_PER_PAGE });
    all.push(...data.map((card) => toCard(card, client.config)));
    if (data.length === 0 || page * CARDS_PER_PAGE >= total) return all;
  }
}

export async function loadCardServices(client: Client, cardId: CardId): Promise<Service[]> {
  const { data } = await client.call(cardServices, { card_client_id: cardId });
  return data.map((service) => toService(service, client.config));
}
