import { loadReadings, loadSummary, loadTarget, loadWeightOverview, type Client } from '@medcabinet/api';
import {
  dateInZone,
  instantsOf,
  pagePeriod,
  periodDates,
  type ChartPeriod,
  type DateRange,
  type PlainDate,
  type Reading,
  type Tracker,
} from '@medcabinet/domain';
import { queryOptions, replaceEqualDeep, useQuery, useQueryClient } from '@tanstack/react-query';
import { useDeferredValue, useEffect, useMemo } from 'react';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { diaryKey } from '../diary/queries.ts';
import { usePendingReadings } from '../readings/pending-readings.ts';

const NONE: Reading[] = [];

/** Only a bracelet or an import gives a period more. */
const MANY_READINGS = 500;

function readingsQuery(
  client: Client,
  personId: number,
  tracker: Tracker,
  { start, end }: DateRange,
  timeZone: string,
) {
  return queryOptions({
    queryKey: diaryKey(personId, tracker.module, 'readings', start, end, timeZone),
    queryFn: () => loadReadings(client, { personId, tracker }, { start, end }, timeZone),
    structuralSharing: (old, fresh) =>
      Array.isArray(fresh) && fresh.length > MANY_READINGS ? fresh : replaceEqualDeep(old, fresh),
  });
}

/** The readings of these days, oldest first, with the writes that are under way. */
export function useReadings(tracker: Tracker, { start, end }: DateRange) {
  const { person, timeZone } = useDiary();
  const query = useQuery(readingsQuery(useClient(), person.id, tracker, { start, end }, timeZone));
  const withPending = usePendingReadings(tracker, query.data ?? NONE);
  const { isPending } = query;
  const latest = useMemo(() => {
    const { from, to } = instantsOf({ start, end }, timeZone);
    return { start, end, isLoading: isPending, readings: withPending.filter(({ at }) => at >= from && at < to) };
  }, [withPending, isPending, start, end, timeZone]);

  // Many readings are drawn in the background, which React cuts into short tasks.
  const loading = { start, end, isLoading: true, readings: NONE };
  const deferred = useDeferredValue(latest, loading);
  const isSamePeriod = deferred.start === start && deferred.end === end;
  const { readings, isLoading } = latest.readings.length <= MANY_READINGS ? latest : isSamePeriod ? deferred : loading;
  return { query, readings, isLoading };
}

/** A crowded period is slow to fetch, so the one before it, and a week's month, are fetched while this one is being read. */
export function useNextAtHand(tracker: Tracker, { length, end }: ChartPeriod, shown: readonly Reading[]) {
  const [client, queries] = [useClient(), useQueryClient()];
  const { person, today, timeZone } = useDiary();
  const isCrowded = shown.length > MANY_READINGS;
  useEffect(() => {
    if (!isCrowded) return;
    const next = [pagePeriod({ length, end }, -1, today)];
    // Only from the latest week, where the page opens: paging back must not fetch a month at every turn.
    if (length === 'week' && end === today) next.push({ length: 'month', end });
    for (const period of next) {
      const query = readingsQuery(client, person.id, tracker, periodDates(period), timeZone);
      void queries.prefetchQuery({ ...query, staleTime: Infinity });
    }
  }, [isCrowded, client, queries, person.id, tracker, length, end, today, timeZone]);
}

/** Null where the person has set none. */
export function useOwnTarget(tracker: Tracker) {
  const client = useClient();
  const { person } = useDiary();
  return useQuery({
    queryKey: diaryKey(person.id, tracker.module, 'target'),
    queryFn: () => loadTarget(client, { personId: person.id, tracker }),
  });
}

export function useWeightOverview() {
  const client = useClient();
  const { person } = useDiary();
  return useQuery({
    queryKey: diaryKey(person.id, 'WEIGHT', 'overview'),
    queryFn: () => loadWeightOverview(client, person.id),
  });
}

/** The day of the tracker's latest reading, if the summary tells it. */
export function useLatestDay({ module }: Tracker): PlainDate | undefined {
  const client = useClient();
  const { person, today, timeZone } = useDiary();
  const { data: at } = useQuery({
    queryKey: diaryKey(person.id, module, 'latest', today, timeZone),
    queryFn: async () =>
      (await loadSummary(client, { personId: person.id }, today, timeZone)).latest[module]?.at ?? null,
  });
  return at ? dateInZone(at, timeZone) : undefined;
}
