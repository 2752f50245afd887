import { loadFamily, loadFamilyMember, loadRelations, type Client } from '@medcabinet/api';
import { queryOptions } from '@tanstack/react-query';

export const familyQuery = (client: Client) =>
  queryOptions({ queryKey: ['family'], queryFn: () => loadFamily(client), staleTime: 30_000 });

/** Never cached: a form that began from old values would save them back. */
export const memberQuery = (client: Client, id: number) =>
  queryOptions({ queryKey: ['familyMember', id], queryFn: () => loadFamilyMember(client, id), gcTime: 0 });

export const relationsQuery = (client: Client) =>
  queryOptions({ queryKey: ['relations'], queryFn: () => loadRelations(client), staleTime: Infinity });
