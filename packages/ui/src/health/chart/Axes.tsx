import { formatNumber, type Span } from '@medcabinet/domain';
import { axisLabel } from '../widget/drawing.css.ts';
import { percent } from '../widget/geometry.ts';
import type { ChartLayout } from './chart-layout.ts';
import * as styles from './chart.css.ts';

interface AxesProps {
  layout: ChartLayout;
  normal?: readonly Span[];
  target?: number;
}

function Level({ share, className }: { share: number; className: string }) {
  return <line className={className} x2="100%" y1={percent(share)} y2={percent(share)} />;
}

export function Axes({ layout: { x, y, valueTicks, timeLabels }, normal = [], target }: AxesProps) {
  return (
    <>
      {normal.map(([from, to]) => (
        <rect key={from} className={styles.band} width="100%" y={percent(y(to))} height={percent(y(from) - y(to))} />
      ))}
      <Level className={styles.gridLine} share={1} />
      {valueTicks.map((value) => (
        <g key={value}>
          <Level className={styles.gridLine} share={y(value)} />
          <text className={axisLabel} x={-8} y={percent(y(value))} dy="0.35em" textAnchor="end">
            {formatNumber(value)}
          </text>
        </g>
      ))}
      {timeLabels.flatMap(({ at, lines }) =>
        lines.map((text, row) => (
          <text
            key={`${at} ${row}`}
            className={axisLabel}
            x={percent(x(at))}
            y="100%"
            dy={`${1.6 + row * 1.2}em`}
            textAnchor="middle"
          >
            {text}
          </text>
        )),
      )}
      {target !== undefined && <Level className={styles.target} share={y(target)} />}
    </>
  );
}
