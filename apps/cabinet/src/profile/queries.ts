import { loadProfile, type Client } from '@medcabinet/api';
import { queryOptions, type QueryClient } from '@tanstack/react-query';

export const profileQuery = (client: Client) =>
  queryOptions({ queryKey: ['profile'], queryFn: () => loadProfile(client), staleTime: 300_000 });

export async function accountIdOf(client: Client, queries: QueryClient): Promise<number> {
  const query = profileQuery(client);
  // With no network the request fails, and leaves the kept copy in its place.
  const profile = await queries
    .ensureQueryData(query)
    .catch((error: unknown) => queries.getQueryData(query.queryKey) ?? Promise.reject(error));
  return profile.id;
}
