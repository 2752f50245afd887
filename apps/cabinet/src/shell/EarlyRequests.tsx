import { parseListQuery } from '@medcabinet/api';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { familyQuery } from '../family/queries.ts';
import { profileQuery } from '../profile/queries.ts';
import { appointmentsQuery, tasksQuery } from '../tasks/queries.ts';

/** A query is fetched only once its page is on the screen. These travel while the first page is still being rendered. */
export function EarlyRequests() {
  const [client, queries] = [useClient(), useQueryClient()];
  const { pathname, search } = useLocation();
  useState(() => {
    void queries.prefetchQuery(profileQuery(client));
    if (pathname !== paths.tasks) return;
    const list = { ...parseListQuery(new URLSearchParams(search)), kind: 'consultation' } as const;
    void queries.prefetchQuery(tasksQuery(client, list));
    void queries.prefetchQuery(appointmentsQuery(client));
    void queries.prefetchQuery(familyQuery(client));
  });
  return null;
}
