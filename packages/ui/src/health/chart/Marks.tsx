import { curveMonotoneX, line } from 'd3-shape';
import { memo, type ReactNode } from 'react';
import { ink } from '../widget/drawing.css.ts';
import { percent } from '../widget/geometry.ts';
import { SEVERITY_TONE } from '../widget/severity.ts';
import type { ChartLayout } from './chart-layout.ts';
import * as styles from './chart.css.ts';
import { DoubtGlyph, Flag, PointGlyph, type PointShape } from './glyphs.tsx';
import { isDoubtful, type Mark, type Reading } from './readings.ts';

export interface MarkLook {
  highShape: PointShape;
  lowShape: PointShape;
  isJoined?: boolean;
}

/** A longer silence than this share of the period breaks the line: nothing is known about it. */
const LONGEST_JOINED_GAP = 0.22;

/** Under a mark lower than this share of the plot, a flag would cover the time labels. */
const LOWEST_WITH_ROOM_UNDER = 0.88;

function inkOf({ assessment }: Reading): string {
  return ink[assessment && assessment.severity !== 'normal' ? SEVERITY_TONE[assessment.severity] : 'accent'];
}

function At({ x, y, className, children }: { x: number; y: number; className?: string; children: ReactNode }) {
  return (
    <svg x={percent(x)} y={percent(y)} overflow="visible" className={className}>
      {children}
    </svg>
  );
}

function Thread({ layout }: { layout: ChartLayout }) {
  const { x, y } = layout;
  const marks = layout.marks.filter(({ worst }) => !isDoubtful(worst));
  const runs: Mark[][] = [];
  marks.forEach((mark, index) => {
    const gap = x(mark.at) - x(marks[index - 1]?.at ?? -Infinity);
    if (gap <= LONGEST_JOINED_GAP) runs.at(-1)?.push(mark);
    else runs.push([mark]);
  });
  const path = line<Mark>(
    ({ at }) => x(at),
    ({ lowest, highest }) => y((lowest.low + highest.high) / 2),
  )
    .curve(curveMonotoneX)
    .digits(4);
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" overflow="visible">
      <path className={styles.thread} d={runs.map((run) => path(run)).join('')} />
    </svg>
  );
}

export const Marks = memo(function Marks({
  layout,
  highShape,
  lowShape,
  isJoined,
}: MarkLook & { layout: ChartLayout }) {
  const { marks, markSize, isFolded, x, y } = layout;
  return (
    <>
      {isJoined && <Thread layout={layout} />}
      {marks.map(({ at, lowest, highest, worst }, index) => {
        const [left, top, bottom] = [x(at), y(highest.high), y(lowest.low)];
        if (isDoubtful(worst)) {
          return [...new Set([top, bottom])].map((level) => (
            <At key={`${index} ${level}`} x={left} y={level}>
              <DoubtGlyph />
            </At>
          ));
        }
        const severity = worst.assessment?.severity ?? 'normal';
        const flagScale = severity === 'urgent' || markSize > 7 ? 1 : 0.7;
        const isLow = worst.assessment?.isLow;
        const isFlagUnder = isLow && bottom < LOWEST_WITH_ROOM_UNDER;
        const flagShift = (markSize / 2 + 11 * flagScale) * (isFlagUnder ? 1 : -1);
        return (
          <g key={index} className={isFolded ? ink.accent : inkOf(worst)}>
            {top !== bottom && (
              <>
                {[styles.stemBacking, styles.stem].map((className) => (
                  <line
                    key={className}
                    className={className}
                    x1={percent(left)}
                    x2={percent(left)}
                    y1={percent(top)}
                    y2={percent(bottom)}
                    strokeWidth={markSize}
                  />
                ))}
                <At x={left} y={bottom} className={inkOf(lowest)}>
                  <PointGlyph shape={lowShape} size={markSize} />
                </At>
              </>
            )}
            <At x={left} y={top} className={inkOf(highest)}>
              <PointGlyph shape={highShape} size={markSize} />
            </At>
            {severity !== 'normal' && (
              <At x={left} y={isFlagUnder ? bottom : top}>
                <Flag severity={severity} isLow={isLow} transform={`translate(0 ${flagShift}) scale(${flagScale})`} />
              </At>
            )}
          </g>
        );
      })}
    </>
  );
});
