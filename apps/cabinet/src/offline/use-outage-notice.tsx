import { isLostConnection } from '@medcabinet/api';
import { failureOf } from '@medcabinet/domain';
import { Banner } from '@medcabinet/ui';
import { useQuery, useQueryClient, type Query } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { profileQuery } from '../profile/queries.ts';
import { OfflineNumbers } from './OfflineNumbers.tsx';

const ASK_AGAIN_MS = 10_000;

/**
 * For a cabinet opened on a network that passes nothing, as with an unpaid mobile plan. The browser calls that online
 * and fires no event when it ends, so the profile is asked for until it comes, and then whatever else failed.
 */
export function useOutageNotice(): ReactNode {
  const queries = useQueryClient();
  const [isOut, setOut] = useState(false);
  const { error, isFetching } = useQuery({ ...profileQuery(useClient()), refetchInterval: isOut && ASK_AGAIN_MS });
  const hasFailed = error !== null && isLostConnection(failureOf(error));
  if (!isFetching && hasFailed !== isOut) setOut(hasFailed);

  useEffect(() => {
    if (isOut) return;
    const failed = { type: 'active', predicate: ({ state }: Query) => state.status === 'error' } as const;
    void queries.refetchQueries(failed, { cancelRefetch: false });
  }, [isOut, queries]);

  if (!isOut) return undefined;
  return (
    <Banner tone="warning">
      Нет связи с сервером
      <OfflineNumbers />
    </Banner>
  );
}
