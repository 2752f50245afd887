import { useQueries, useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { cardsQuery, servicesQuery } from '../cards/queries.ts';

/** The cabinet itself, then the services on the patient's cards. Support must be reachable when those fail to load. */
export function useAppealServices(): { value: string; label: string }[] {
  const client = useClient();
  const cards = useQuery(cardsQuery(client)).data ?? [];
  const lists = useQueries({ queries: cards.map(({ id }) => servicesQuery(client, id)) });
  const names = new Map([[client.config.ids.supportService, 'Работа личного кабинета']]);
  for (const { id, name } of lists.flatMap(({ data }) => data ?? [])) names.set(id, name);
  return Array.from(names, ([id, label]) => ({ value: String(id), label }));
}
