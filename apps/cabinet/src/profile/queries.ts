import { loadProfile, type Client } from '@medcabinet/api';
import { queryOptions, type QueryClient } from '@tanstack/react-query';

export const profileQuery = (client: Client) =>
  queryOptions({ queryKey: ['profile'], queryFn: () => loadProfile(client), staleTime: 300_000 });

export async function accountIdOf(client: Client, queries: QueryClient): Promise<number> {
  return (await queries.ensureQueryData(profileQuery(client))).id;
}
