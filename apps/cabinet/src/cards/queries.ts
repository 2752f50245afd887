import { loadCard, loadCards, loadCardServices, type Client } from '@medcabinet/api';
import type { CardId } from '@medcabinet/domain';
import { queryOptions } from '@tanstack/react-query';

export const CARDS_KEY = ['cards'];

export const cardsQuery = (client: Client) => queryOptions({ queryKey: CARDS_KEY, queryFn: () => loadCards(client) });

export const cardQuery = (client: Client, cardId: CardId) =>
  queryOptions({ queryKey: [...CARDS_KEY, cardId], queryFn: () => loadCard(client, cardId) });

export const servicesQuery = (client: Client, cardId: CardId) =>
  queryOptions({ queryKey: ['services', cardId], queryFn: () => loadCardServices(client, cardId) });
