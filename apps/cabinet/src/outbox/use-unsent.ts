import { outboxOf, type Unsent } from '@medcabinet/api';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { useClient } from '../app/client-context.ts';
import { profileQuery } from '../profile/queries.ts';

const NOTHING: readonly Unsent[] = [];
const unknownAccount = { get: () => NOTHING, subscribe: () => () => {} };

export function useUnsent(): readonly Unsent[] {
  const client = useClient();
  const accountId = useQuery(profileQuery(client)).data?.id;
  const outbox = accountId === undefined ? unknownAccount : outboxOf(client.session, accountId);
  return useSyncExternalStore(outbox.subscribe, outbox.get);
}

export const loadOutboxScreens = () => import('./outbox-screens.ts');

/** For a page that writes: by the time the outbox's screens are needed there is no network to load them. */
export function useOutboxAtHand(): void {
  useEffect(() => void loadOutboxScreens().catch(() => undefined), []);
}
