import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { profileQuery } from '../profile/queries.ts';

type Texts = Record<string, string>;

function textsIn(stored: unknown): Texts {
  const entries = typeof stored === 'object' && stored !== null ? Object.entries(stored) : [];
  return Object.fromEntries(entries.filter(([, text]) => typeof text === 'string')) as Texts;
}

/** What is being typed, by field. It outlives a reload and an expired session, and goes at sign-out. */
export function useDraft(name: string) {
  const client = useClient();
  const accountId = useQuery(profileQuery(client)).data?.id;
  const [typed, setTyped] = useState<Texts>();
  const draft = typed ?? textsIn(accountId && client.session.readDraft(accountId, name));

  function setDraft(next: Texts | undefined) {
    setTyped(next ?? {});
    if (accountId) client.session.writeDraft(accountId, name, next);
  }

  return [draft, setDraft] as const;
}
