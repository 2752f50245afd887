import { sendReport, uniqueKey } from '@medcabinet/api';
import type { ReportRequest } from '@medcabinet/domain';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { useClient } from '../app/client-context.ts';
import { TASKS_KEY } from '../tasks/queries.ts';

const DRAFT = 'report-sending';

interface Sending {
  request: ReportRequest;
  chatId: number;
}

/** Until a sending is confirmed its key is kept, even over a reload, so that trying again cannot post a second copy. */
export function useSendReport(accountId: number, today: string) {
  const client = useClient();
  const queries = useQueryClient();
  const isUnderWay = useRef(false);

  function keyFor(sending: Sending): string {
    const what = JSON.stringify([sending, today]);
    const kept = client.session.readDraft(accountId, DRAFT) as { what?: unknown; key?: unknown } | null | undefined;
    const key = kept?.what === what && typeof kept.key === 'string' ? kept.key : uniqueKey();
    client.session.writeDraft(accountId, DRAFT, { what, key });
    return key;
  }

  const sending = useMutation({
    mutationFn: (wanted: Sending) => sendReport(client, wanted.request, wanted.chatId, keyFor(wanted)),
    onSuccess: () => client.session.writeDraft(accountId, DRAFT, undefined),
    onSettled() {
      isUnderWay.current = false;
      void queries.invalidateQueries({ queryKey: TASKS_KEY });
    },
  });

  function send(wanted: Sending, onSuccess?: () => void) {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    sending.mutate(wanted, { onSuccess });
  }

  return { sending, send };
}
