import { parseListQuery, type Client } from '@medcabinet/api';
import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { familyQuery, relationsQuery } from '../family/queries.ts';
import { creditQuery } from '../paid-booking/queries.ts';
import { profileQuery } from '../profile/queries.ts';
import { appointmentsQuery, tasksQuery, unreadQuery } from '../tasks/queries.ts';

/** What the person menu shows. */
async function askForFamily(client: Client, queries: QueryClient) {
  const family = familyQuery(client);
  await queries.prefetchQuery(family);
  if (queries.getQueryData(family.queryKey)?.length) await queries.prefetchQuery(relationsQuery(client));
}

/** A query is fetched only once its page is on the screen. These travel while the first page is still being rendered. */
export function EarlyRequests() {
  const [client, queries] = [useClient(), useQueryClient()];
  const { pathname, search } = useLocation();
  useState(() => {
    void queries.prefetchQuery(profileQuery(client));
    void queries.prefetchQuery(unreadQuery(client));
    if (pathname === paths.tasks || pathname.startsWith(paths.health)) void askForFamily(client, queries);
    if (pathname !== paths.tasks) return;
    const list = { ...parseListQuery(new URLSearchParams(search)), kind: 'consultation' } as const;
    void queries.prefetchQuery(tasksQuery(client, list));
    void queries.prefetchQuery(appointmentsQuery(client));
    void queries.prefetchQuery(creditQuery(client));
  });
  return null;
}
