import { loadDeskMember, type Client } from '@medcabinet/api';
import { queryOptions } from '@tanstack/react-query';

export const memberQuery = (client: Client) =>
  queryOptions({ queryKey: ['member'], queryFn: () => loadDeskMember(client) });
