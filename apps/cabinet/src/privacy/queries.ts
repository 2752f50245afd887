import { loadAccessLog, loadConsents, type Client } from '@medcabinet/api';
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';

export const hasPrivacyQuery = (client: Client) =>
  queryOptions({ queryKey: ['capability', 'privacy'], queryFn: () => client.supports('privacy') });

export const consentsQuery = (client: Client) =>
  queryOptions({ queryKey: ['consents'], queryFn: () => loadConsents(client), staleTime: 0 });

export const accessLogQuery = (client: Client) =>
  infiniteQueryOptions({
    queryKey: ['access-log'],
    queryFn: ({ pageParam }) => loadAccessLog(client, pageParam),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ records, total }, pages) =>
      pages.flatMap((page) => page.records).length < total ? records.at(-1)?.id : undefined,
    staleTime: 0,
  });
