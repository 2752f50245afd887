import { assessReading, type Instant, type Metric } from '@medcabinet/domain';
import { useMemo } from 'react';
import type { PointShape } from '../chart/glyphs.tsx';
import { TimeChart, type ChartProps } from '../chart/TimeChart.tsx';

export interface ScatterPoint {
  at: Instant;
  value: number;
}

export interface ScatterChartProps extends ChartProps {
  /** A preset such as `pulseMetric(patient)`, or a literal. */
  metric: Metric;
  /** In any order and for any dates: the chart takes those of its period. */
  points: readonly ScatterPoint[];
  shape?: PointShape;
  /** Joins the points with a line, for a quantity that changes slowly. The line breaks at a long gap. */
  isJoined?: boolean;
}

export function ScatterChart({ metric, points, shape = 'dot', isJoined, ...chart }: ScatterChartProps) {
  const all = useMemo(
    () => points.map(({ at, value }) => ({ at, low: value, high: value, assessment: assessReading(metric, value) })),
    [points, metric],
  );
  return <TimeChart {...chart} quantity={metric} all={all} look={{ highShape: shape, lowShape: shape, isJoined }} />;
}
