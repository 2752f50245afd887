import type { FamilyMember } from '@medcabinet/domain';
import { useQueryClient } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { TASKS_KEY } from '../tasks/queries.ts';
import { familyQuery } from './queries.ts';

/** Shows a change that the server has accepted at once, and reloads the consultations, which carry the names. */
export function useFamilyUpdate(): (change: (family: FamilyMember[]) => FamilyMember[]) => void {
  const queries = useQueryClient();
  const { queryKey } = familyQuery(useClient());
  return (change) => {
    queries.setQueryData(queryKey, (family) => family && change(family));
    void queries.invalidateQueries({ queryKey: TASKS_KEY });
  };
}
