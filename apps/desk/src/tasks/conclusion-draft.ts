import type { Client } from '@medcabinet/api';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { memberQuery } from '../app/member.ts';

/** A conclusion takes long to write, so it outlives a reload and a look at another task. */
export function useConclusionDraft(client: Client, taskId: number) {
  const memberId = useQuery({ ...memberQuery(client), refetchOnMount: false }).data?.id;
  const [typed, setTyped] = useState<string>();
  const name = `conclusion.${taskId}`;
  const stored = memberId && client.session.readDraft(memberId, name);

  function change(text: string) {
    setTyped(text);
    if (memberId) client.session.writeDraft(memberId, name, text || undefined);
  }

  return [typed ?? (typeof stored === 'string' ? stored : ''), change] as const;
}
