import { failureOf, type DiaryImport, type ImportAnswers, type TrackerId } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import * as calls from './contract.ts';
import { toDiaryImport, toImportSummaries } from './wire.ts';

/** The imports of one person. Needs the `imports` capability. */
export function importsOf(client: Client, clientId: number) {
  return {
    list: async () => toImportSummaries(await client.call(calls.diaryImports, { clientId })),

    load: async (id: number): Promise<DiaryImport> => toDiaryImport(await client.call(calls.diaryImport, { id })),

    async answer(id: number, given: ImportAnswers) {
      const answers = Object.entries(given).map(([question, option]) => ({ question, option }));
      return toDiaryImport(await client.call(calls.answerImport, { clientId, id, answers }));
    },

    store: async (id: number, metrics: TrackerId[], isOwnerConfirmed: boolean) =>
      toDiaryImport(await client.call(calls.storeImport, { clientId, id, metrics, isOwnerConfirmed })),

    undo: async (id: number) => toDiaryImport(await client.call(calls.undoImport, { id })),

    async discard(id: number): Promise<void> {
      try {
        await client.call(calls.discardImport, { id });
      } catch (error) {
        // It is gone already: the reply to an earlier try was lost, or another tab was first.
        if (failureOf(error).kind !== 'notFound') throw error;
      }
    },
  };
}
