import { assessReading, type Instant, type Metric } from '@medcabinet/domain';
import { useMemo } from 'react';
import { TimeChart, type ChartProps } from '../chart/TimeChart.tsx';

export interface StitchPoint {
  at: Instant;
  low: number;
  high: number;
}

export interface StitchChartProps extends ChartProps {
  /** `pressureMetric(patient)`, or a literal for another low–high quantity. */
  metric: Metric<{ low: number; high: number }>;
  /** In any order and for any dates: the chart takes those of its period. */
  points: readonly StitchPoint[];
}

function isInOrder({ low, high }: Omit<StitchPoint, 'at'>): boolean {
  return low <= high;
}

export function StitchChart({ metric, points, ...chart }: StitchChartProps) {
  const all = useMemo(
    () =>
      points.map(({ at, low, high }) => ({
        at,
        low,
        high,
        assessment: assessReading({ ...metric, isPossible: metric.isPossible ?? isInOrder }, { low, high }),
      })),
    [points, metric],
  );
  return <TimeChart {...chart} quantity={metric} all={all} look={{ highShape: 'dot', lowShape: 'dotOutline' }} />;
}
