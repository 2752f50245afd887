import { dateInZone, type DateRange, type Tracker } from '@medcabinet/domain';
import { useMutationState } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useDiary } from '../diary/diary-context.ts';
import type { PendingReading } from './pending-readings.ts';
import { readingWritesKey, undoKeyOf, type ReadingWrite } from './reading-writes.ts';

export interface ListedReading extends PendingReading {
  /** The write that has deleted it. */
  deletion?: ReadingWrite;
}

/** The readings with those lately deleted in their old places, newest first: a notice is too brief to undo by. */
export function useListedReadings(
  tracker: Tracker,
  readings: readonly PendingReading[],
  { start, end }: DateRange,
): ListedReading[] {
  const { person, timeZone } = useDiary();
  const writes = useMutationState({
    filters: { mutationKey: readingWritesKey(person.id), predicate: ({ state }) => state.status !== 'error' },
    select: ({ state }) => ({ write: state.variables as ReadingWrite | undefined, isDone: state.status === 'success' }),
  });

  return useMemo(() => {
    const keys = new Set(writes.map(({ write }) => write?.key));
    const deleted = writes.flatMap(({ write, isDone }): ListedReading[] => {
      if (write?.tracker.id !== tracker.id || !write.original || write.reading) return [];
      const { original, key } = write;
      const date = dateInZone(original.at, timeZone);
      if (date < start || date > end || keys.has(undoKeyOf(key))) return [];
      if (isDone) return [{ ...original, deletion: write }];
      // The list is read again a moment before the write ends, and the rows below must not jump meanwhile.
      return readings.some(({ id }) => id === original.id) ? [] : [{ ...original, pending: 'Удаляется' }];
    });
    if (deleted.length === 0) return readings.toReversed();
    return [...deleted, ...readings].sort((one, other) => one.at - other.at).toReversed();
  }, [writes, readings, tracker, start, end, timeZone]);
}
