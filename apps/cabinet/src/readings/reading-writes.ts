import { correctReading, deleteReading, diaryOutboxOf, loadReadings, uniqueKey, type Client } from '@medcabinet/api';
import {
  dateInZone,
  dayWarning,
  failureOf,
  formatReading,
  isInconclusive,
  type NewReading,
  type Reading,
  type ReadingValues,
  type Tracker,
} from '@medcabinet/domain';
import { useToast } from '@medcabinet/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { useDiary, type Diary } from '../diary/diary-context.ts';
import { refreshDiary } from '../diary/queries.ts';

/** An addition has only `reading`, a deletion only `original`, and a correction both. */
export interface ReadingWrite {
  tracker: Tracker;
  reading?: NewReading;
  original?: Reading;
  /** A write that is tried again keeps its key, and then happens once. */
  key: string;
  /** No dialog shows its failure, so the page has to. */
  isUnattended?: boolean;
}

export const readingWritesKey = (personId: number) => ['reading-writes', personId];

export const undoKeyOf = (deletionKey: string) => `${deletionKey}-undo`;

export interface ReadingOutcome {
  /** The day's total is over the tracker's limit. */
  warning?: string;
  /** It waits in the outbox. */
  isUnsent?: boolean;
}

/** With no network a write ends at once, and the second tap of a double one would be a second drink. */
const SHORTEST_PENDING_MS = 700;

/** Only an addition may wait in the outbox: what a correction or a deletion is about may have changed by then. */
async function send(client: Client, { accountId, person }: Diary, { tracker, reading, original, key }: ReadingWrite) {
  const series = { personId: person.id, tracker };
  if (reading && !original) {
    const entry = { key, enteredAt: Date.now(), personId: person.id, personName: person.name };
    return diaryOutboxOf(client, accountId).submit({ ...entry, kind: 'reading', trackerId: tracker.id, reading });
  }
  if (original)
    await (reading
      ? correctReading(client, series, original, reading, key)
      : deleteReading(client, series, original, key));
  return 'stored';
}

/** Writes for the person whose diary is open now, and finishes for them wherever the patient goes meanwhile. */
export function useSaveReading(): (write: ReadingWrite) => Promise<ReadingOutcome> {
  const client = useClient();
  const queries = useQueryClient();
  const diary = useDiary();
  const { person, patient, timeZone } = diary;

  async function warningAfter({ tracker, reading }: ReadingWrite) {
    if (!reading || !tracker.dayLimit) return undefined;
    const date = dateInZone(reading.at, timeZone);
    // The reading is stored: a failure to add up its day must not say otherwise.
    const day = await loadReadings(
      client,
      { personId: person.id, tracker },
      { start: date, end: date },
      timeZone,
    ).catch(() => []);
    return dayWarning(tracker, day, patient);
  }

  return useMutation({
    mutationKey: readingWritesKey(person.id),
    async mutationFn(write: ReadingWrite): Promise<ReadingOutcome> {
      const refresh = () => refreshDiary(queries, person.id, write.tracker.module);
      const outcome = await send(client, diary, write).catch((error: unknown) => {
        // It may have happened all the same, or in part.
        if (failureOf(error).kind !== 'offline') void refresh();
        throw error;
      });
      if (outcome === 'unsent') {
        if (write.isUnattended) await new Promise((resume) => setTimeout(resume, SHORTEST_PENDING_MS));
        return { isUnsent: true };
      }
      const [warning] = await Promise.all([warningAfter(write), refresh()]);
      return { warning };
    },
  }).mutateAsync;
}

const valueOf = ({ tracker, reading, original }: ReadingWrite) =>
  formatReading(tracker, (reading ?? original)?.values ?? {});

/** Says what became of a write, and whose reading it was. */
export function outcomeWording(write: ReadingWrite, personName: string) {
  const subject = `${valueOf(write)}, ${personName}`;
  const done = write.reading ? (write.original ? 'Исправлено' : 'Записано') : 'Удалено';
  const deed = write.reading ? 'сохранить' : 'удалить';
  return {
    toastOf: ({ isUnsent }: ReadingOutcome) =>
      isUnsent
        ? ({ kind: 'warning', message: `Пока не отправлено: ${subject}` } as const)
        : ({ kind: 'success', message: `${done}: ${subject}` } as const),
    failed(error: unknown) {
      const doubt = isInconclusive(failureOf(error)) && failureOf(error).kind !== 'offline';
      return doubt ? `Неизвестно, удалось ли ${deed} запись: ${subject}` : `Не удалось ${deed} запись: ${subject}`;
    },
  };
}

/** The writes that take one press and no dialog. Each says how it went. */
export function useReadingActions() {
  const save = useSaveReading();
  const toast = useToast();
  const queries = useQueryClient();
  const { person } = useDiary();

  /** Both the notice and the deleted row offer it, and the reading must come back once. */
  function restore({ tracker, original, key: deletionKey }: ReadingWrite) {
    const key = undoKeyOf(deletionKey);
    const isBegun = queries
      .getMutationCache()
      .findAll({ mutationKey: readingWritesKey(person.id) })
      .some(({ state }) => state.status !== 'error' && (state.variables as ReadingWrite | undefined)?.key === key);
    if (!isBegun) run({ tracker, reading: original, key });
  }

  function run(write: ReadingWrite): void {
    const wording = outcomeWording(write, person.name);
    const undo = { label: 'Вернуть', onPress: () => restore(write) };
    save({ ...write, isUnattended: true }).then(
      ({ warning, isUnsent }) => {
        toast({ ...wording.toastOf({ isUnsent }), ...(!write.reading && { action: undo }) });
        if (warning) toast({ kind: 'warning', message: warning });
      },
      (error: unknown) => toast({ kind: 'error', message: wording.failed(error) }),
    );
  }

  return {
    run,
    restore,
    addNow: (tracker: Tracker, values: ReadingValues) =>
      run({ tracker, reading: { at: Date.now(), values }, key: uniqueKey() }),
    /** With an offer to undo. */
    remove: (tracker: Tracker, original: Reading) => run({ tracker, original, key: uniqueKey() }),
  };
}
