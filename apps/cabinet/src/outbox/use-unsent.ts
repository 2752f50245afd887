import { outboxOf, type Unsent } from '@medcabinet/api';
import { useQuery } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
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
