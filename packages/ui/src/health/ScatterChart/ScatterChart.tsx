import { assessReading, type Assessment, type Instant, type Metric } from '@medcabinet/domain';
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
  const all = useMemo(() => {
    // A bracelet's month has a hundred distinct values.
    const judged = new Map<number, Assessment | undefined>();
    return points.map(({ at, value }) => {
      if (!judged.has(value)) judged.set(value, assessReading(metric, value));
      return { at, low: value, high: value, assessment: judged.get(value) };
    });
  }, [points, metric]);
  return <TimeChart {...chart} quantity={metric} all={all} look={{ highShape: shape, lowShape: shape, isJoined }} />;
}
