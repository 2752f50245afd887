import { loadProfile, type Client } from '@medcabinet/api';
import { queryOptions } from '@tanstack/react-query';

export const profileQuery = (client: Client) =>
  queryOptions({ queryKey: ['profile'], queryFn: () => loadProfile(client), staleTime: 300_000 });
