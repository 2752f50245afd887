import {
  dateInZone,
  daysBetween,
  periodDates,
  pressureMetric,
  type ChartPeriod,
  type Instant,
  type Tracker,
} from '@medcabinet/domain';
import { Card, ErrorState, StitchChart } from '@medcabinet/ui';
import { useMemo, useState } from 'react';
import { useDiary } from '../diary/diary-context.ts';
import { useReadings } from '../trackers/queries.ts';

/** Tighter than the page's own, so that a small chart shows a change. It still grows to fit. */
const AXIS = [60, 160] as const;

interface PressureChartProps {
  tracker: Tracker;
  lastAt: Instant | undefined;
  /** The dashboard warns of it already. */
  isLastUrgent: boolean;
}

/** Opens on the last week that has a reading. */
export function PressureChart({ tracker, lastAt, isLastUrgent }: PressureChartProps) {
  const { patient, today, timeZone } = useDiary();
  const [chosen, setChosen] = useState<ChartPeriod>();
  const lastDay = lastAt ? dateInZone(lastAt, timeZone) : today;
  const period = chosen ?? { length: 'week', end: daysBetween(lastDay, today) < 7 ? today : lastDay };
  const { query, readings, isLoading } = useReadings(tracker, periodDates(period));
  const metric = useMemo(() => ({ ...pressureMetric(patient), name: tracker.title, axis: AXIS }), [patient, tracker]);
  const points = useMemo(
    () => readings.map(({ at, values: { high = NaN, low = NaN } }) => ({ at, high, low })),
    [readings],
  );

  if (query.isError && !query.data) {
    return (
      <Card>
        <ErrorState
          message="Не удалось загрузить график давления"
          onRetry={() => void query.refetch()}
          isRetrying={query.isFetching}
        />
      </Card>
    );
  }
  return (
    <StitchChart
      metric={metric}
      points={points}
      period={period}
      onPeriodChange={setChosen}
      today={today}
      isLoading={isLoading}
      omitsAdvice={isLastUrgent}
    />
  );
}
