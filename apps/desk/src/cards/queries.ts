import { loadDeskCards, type Client } from '@medcabinet/api';
import { infiniteQueryOptions, keepPreviousData } from '@tanstack/react-query';

export const CARDS_KEY = ['cards'];

export const cardsQuery = (client: Client, search: string) =>
  infiniteQueryOptions({
    queryKey: [...CARDS_KEY, search],
    queryFn: ({ pageParam }) => loadDeskCards(client, search, pageParam),
    initialPageParam: 1,
    getNextPageParam: ({ nextPage }) => nextPage,
    placeholderData: keepPreviousData,
  });
