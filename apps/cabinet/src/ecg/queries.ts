import { loadEcg, loadEcgList, type Client } from '@medcabinet/api';
import { failureOf, type EcgRecording } from '@medcabinet/domain';
import { queryOptions, skipToken } from '@tanstack/react-query';
import type { Diary } from '../diary/diary-context.ts';
import { diaryKey } from '../diary/queries.ts';

export const ecgListQuery = ({ socket, person }: Diary) =>
  queryOptions({ queryKey: diaryKey(person.id, 'ECG', 'list'), queryFn: () => loadEcgList(socket, person.id) });

/** Null is a recording that is not there. One never changes and may be megabytes, so it is not read again unasked. */
export const ecgQuery = ({ socket, person }: Diary, id: number) =>
  queryOptions({
    queryKey: diaryKey(person.id, 'ECG', 'detail', id),
    staleTime: Infinity,
    queryFn: () =>
      loadEcg(socket, person.id, id).catch((error: unknown) => {
        if (failureOf(error).kind === 'notFound') return null;
        throw error;
      }),
  });

/** What this tab has deleted and can store again. The cache drops it five minutes after the list is left. */
export const deletedEcgQuery = ({ person }: Diary) =>
  queryOptions<EcgRecording[]>({ queryKey: ['deleted-ecg', person.id], queryFn: skipToken });

export const takesEcgFilesQuery = (client: Client) =>
  queryOptions({ queryKey: ['capability', 'ecg-files'], queryFn: () => client.supports('ecg-files') });
