import { unsentStatus } from '@medcabinet/api';
import { isSameReading, type Reading, type Tracker } from '@medcabinet/domain';
import { useMutationState } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useDiary } from '../diary/diary-context.ts';
import { useUnsent } from '../outbox/use-unsent.ts';
import { readingWritesKey, type ReadingWrite } from './reading-writes.ts';

export interface PendingReading extends Reading {
  /** What is being done to it. One that is not yet stored has a negative id. */
  pending?: 'Сохраняется' | 'Удаляется' | 'Не отправлено';
}

/** The stored readings with the writes that are under way or unsent laid over them. A write that fails just drops out. */
export function usePendingReadings(tracker: Tracker, stored: readonly Reading[]): readonly PendingReading[] {
  const { person } = useDiary();
  const writes = useMutationState({
    filters: { mutationKey: readingWritesKey(person.id), status: 'pending' },
    select: ({ state }) => state.variables as ReadingWrite,
  });
  const unsent = useUnsent();

  return useMemo(() => {
    const own = writes.filter((write) => write.tracker.id === tracker.id);
    const changed =
      own.length === 0
        ? stored
        : stored.map((row): PendingReading => {
            const write = own.find(({ original }) => original?.id === row.id);
            if (!write) return row;
            return write.reading
              ? { ...write.reading, id: row.id, pending: 'Сохраняется' }
              : { ...row, pending: 'Удаляется' };
          });
    const saving = own.flatMap(({ reading, original }) =>
      reading && !original ? { ...reading, pending: 'Сохраняется' as const } : [],
    );
    const waiting = unsent.flatMap((entry) => {
      if (entry.kind !== 'reading' || entry.personId !== person.id || entry.trackerId !== tracker.id) return [];
      const isListed = unsentStatus(entry) !== 'refused' && !own.some(({ key }) => key === entry.key);
      return isListed ? { ...entry.reading, pending: 'Не отправлено' as const } : [];
    });
    const added = [...waiting, ...saving]
      .filter((reading) => !stored.some((row) => isSameReading(tracker, row, reading)))
      .map((reading, index) => ({ ...reading, id: -1 - index }));
    if (changed === stored && added.length === 0) return stored;
    return [...changed, ...added].sort((one, other) => one.at - other.at);
  }, [writes, unsent, stored, tracker, person.id]);
}
