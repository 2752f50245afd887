import { importsOf, type Client } from '@medcabinet/api';
import { isImportRunning } from '@medcabinet/domain';
import { queryOptions } from '@tanstack/react-query';
import { diaryKey } from '../diary/queries.ts';
import { nullIfMissing } from '../shell/null-if-missing.ts';

const PROGRESS_POLL_MS = 1000;
const HISTORY_POLL_MS = 3000;

export const historyQuery = (client: Client, personId: number) =>
  queryOptions({
    queryKey: diaryKey(personId, 'SUMMARY', 'imports'),
    queryFn: () => importsOf(client, personId).list(),
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.some(({ status }) => isImportRunning(status)) ? HISTORY_POLL_MS : false,
  });

/** Null for one that is not there, or is of another person in the family. */
export const importQuery = (client: Client, personId: number, id: number) =>
  queryOptions({
    queryKey: diaryKey(personId, 'SUMMARY', 'import', id),
    async queryFn() {
      const found = await importsOf(client, personId).load(id).catch(nullIfMissing);
      return found?.personId === personId ? found : null;
    },
    staleTime: 0,
    refetchInterval: ({ state }) => (state.data && isImportRunning(state.data.status) ? PROGRESS_POLL_MS : false),
  });
