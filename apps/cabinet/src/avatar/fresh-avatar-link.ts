import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useClient } from '../app/client-context.ts';
import { profileQuery } from '../profile/queries.ts';

/** A longer delay overflows a timer, which then fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Reloads the profile when the link to its photo expires. */
export function useFreshAvatarLink(): void {
  const { data, refetch } = useQuery(profileQuery(useClient()));
  const expiresAt = data?.avatar?.expiresAt;
  const hasReloaded = useRef(false);

  useEffect(() => {
    if (expiresAt === undefined) return undefined;
    const wait = expiresAt - Date.now();
    // A link that is stale even after a reload means a wrong clock, and reloading again would never end.
    if (wait <= 0 && hasReloaded.current) return undefined;
    const timer = setTimeout(
      () => {
        hasReloaded.current = true;
        void refetch();
      },
      Math.min(wait, LONGEST_TIMER_MS),
    );
    return () => clearTimeout(timer);
  }, [expiresAt, refetch]);
}
