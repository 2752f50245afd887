import type { Client } from '@medcabinet/api';
import { useQuery } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { useClient } from '../app/client-context.ts';
import { profileQuery } from '../profile/queries.ts';
import { familyQuery } from './queries.ts';

const DRAFT = 'selectedRelative';

const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** As remembered, so it may name someone who has been deleted since. Nothing stands for the account holder. */
export function selectedRelativeId({ session }: Client, accountId: number): number | undefined {
  const stored = session.readDraft(accountId, DRAFT);
  return typeof stored === 'number' ? stored : undefined;
}

/**
 * Whom the cabinet acts for: the account holder until a relative is chosen, and again once that relative is deleted.
 * `person` is absent while that is not yet known, so that nothing meant for a relative lands on the holder.
 */
export function useSelectedPerson() {
  const client = useClient();
  const holder = useQuery(profileQuery(client)).data;
  const family = useQuery(familyQuery(client)).data;
  const relativeId = useSyncExternalStore(subscribe, () => holder && selectedRelativeId(client, holder.id));
  const person = relativeId === undefined ? holder : family && (family.find(({ id }) => id === relativeId) ?? holder);

  /** `undefined` selects the account holder. */
  function select(id: number | undefined) {
    if (holder) client.session.writeDraft(holder.id, DRAFT, id);
    for (const listener of listeners) listener();
  }

  return { person, holder, family, select };
}
