import { asRelative, capitalize, dateInZone, formatAge, type FamilyMember } from '@medcabinet/domain';
import { useNow, useTimeZone } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { relationsQuery } from './queries.ts';

/** Gives the line under a name: `Ребёнок · 7 лет`. */
export function useMemberLine(): (member: FamilyMember) => string {
  const relations = useQuery(relationsQuery(useClient())).data;
  const today = dateInZone(useNow(), useTimeZone());
  return (member) => {
    const relation = relations?.find(({ id }) => id === member.relationId)?.name;
    const age = formatAge(asRelative(member, today)) ?? 'возраст не указан';
    return capitalize([relation, age].filter(Boolean).join(' · '));
  };
}
