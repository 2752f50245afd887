import { createUploads } from '@medcabinet/api';
import { uploadedAmong } from '@medcabinet/domain';
import { useUploads } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { useClient } from '../app/client-context.ts';
import { profileQuery } from '../profile/queries.ts';

/** The files of a form. Those that the server already has outlive a reload, as the typed text does. */
export function useDraftedUploads(draftName: string) {
  const client = useClient();
  const accountId = useQuery(profileQuery(client)).data?.id;
  const uploads = useMemo(
    () => createUploads(client, accountId && client.session.readDraft(accountId, draftName)),
    [client, accountId, draftName],
  );

  useEffect(() => {
    if (!accountId) return undefined;
    return uploads.subscribe(() => client.session.writeDraft(accountId, draftName, uploadedAmong(uploads.get())));
  }, [client, accountId, draftName, uploads]);

  return {
    ...useUploads(uploads),
    forget: () => accountId && client.session.writeDraft(accountId, draftName, undefined),
  };
}
