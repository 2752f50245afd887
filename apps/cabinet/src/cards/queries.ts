import { loadCards, loadCardServices, type Client } from '@medcabinet/api';
import type { CardId } from '@medcabinet/domain';
import { queryOptions } from '@tanstack/react-query';

export const cardsQuery = (client: Client) => queryOptions({ queryKey: ['cards'], queryFn: () => loadCards(client) });

export const servicesQuery = (client: Client, cardId: CardId) =>
  queryOptions({ queryKey: ['services', cardId], queryFn: () => loadCardServices(client, cardId) });
