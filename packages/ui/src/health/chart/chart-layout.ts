import { dateParts, fitAxis, formatDate, formatWeekday, type Span, type TimeAxis } from '@medcabinet/domain';
import { scaleLinear } from 'd3-scale';
import { clamp } from '../widget/geometry.ts';
import type { Width } from '../widget/use-width.ts';
import { foldIntoColumns, markOf, type Mark, type Reading } from './readings.ts';

/** Positions are shares of the plot, from its top left corner. */
export interface ChartLayout {
  x: (at: number) => number;
  y: (value: number) => number;
  valueTicks: number[];
  timeLabels: { at: number; lines: string[] }[];
  marks: Mark[];
  /** In pixels. */
  markSize: number;
  isFolded: boolean;
}

const LEAST_PX_PER_READING = 6;
const FOLDED_COLUMN_PX = 9;
const DAYS_IN_WEEK = 7;

function timeLabelsFor({ ticks }: TimeAxis, { rem }: Width): ChartLayout['timeLabels'] {
  const remPerTick = rem / ticks.length;
  return ticks.flatMap(({ at, date, hour }, index) => {
    if (hour !== undefined)
      return [{ at, lines: [remPerTick > 3 ? `${String(hour).padStart(2, '0')}:00` : String(hour)] }];
    const day = String(dateParts(date).day);
    if (ticks.length === DAYS_IN_WEEK) {
      const parts = [formatWeekday(date, 'short'), day];
      return [{ at, lines: remPerTick > 3 ? [parts.join(' ')] : parts }];
    }
    if (remPerTick > 1.5) return [{ at, lines: [day] }];
    // Counted from the end, so that the latest day always has its label.
    const isLabelled = (ticks.length - 1 - index) % Math.ceil(3.25 / remPerTick) === 0;
    return isLabelled ? [{ at, lines: [formatDate(date).slice(0, 5)] }] : [];
  });
}

export function valueAxisFor(axis: Span, readings: readonly Reading[], guides: number[]): Span {
  return fitAxis(
    axis,
    guides.concat(
      readings.map(({ low }) => low),
      readings.map(({ high }) => high),
    ),
  );
}

export function layOutChart(readings: readonly Reading[], time: TimeAxis, values: Span, width: Width): ChartLayout {
  const y = scaleLinear(values, [1, 0]);
  const isFolded = readings.length > width.px / LEAST_PX_PER_READING;
  // Whole columns to a day or to three hours, or regular readings would fall into a ragged comb.
  const intervals = time.ticks.filter(({ at }) => at < time.to).length;
  const columns = intervals * Math.max(1, Math.floor(width.px / FOLDED_COLUMN_PX / intervals));
  const marks = isFolded ? foldIntoColumns(readings, time, columns) : readings.map(markOf);
  const room = width.px / (isFolded ? columns : Math.max(marks.length, intervals));
  return {
    x: scaleLinear([time.from, time.to], [0, 1]),
    y,
    valueTicks: y.ticks(5),
    timeLabels: timeLabelsFor(time, width),
    marks,
    markSize: clamp(room * 0.55, 4, isFolded ? 6 : 11),
    isFolded,
  };
}

/** The reading that a pointer means: the nearest in time, with height settling close calls. */
export function readingNear(point: { x: number; y: number }, { marks, x, y }: ChartLayout): Reading | undefined {
  let [nearest, least]: [Reading | undefined, number] = [undefined, Infinity];
  for (const { at, lowest, highest } of marks) {
    for (const [reading, value] of [
      [lowest, lowest.low],
      [highest, highest.high],
    ] as const) {
      const distance = Math.hypot(x(at) - point.x, (y(value) - point.y) / 10);
      if (distance < least) [nearest, least] = [reading, distance];
    }
  }
  return nearest;
}
