import { formatNumber } from '@medcabinet/domain';
import { axisLabel, ink } from '../widget/drawing.css.ts';
import { percent } from '../widget/geometry.ts';
import type { ChartLayout } from './chart-layout.ts';
import { normalBandsOf, type Quantity } from './chart-wording.ts';
import * as styles from './chart.css.ts';
import { PointGlyph } from './glyphs.tsx';

interface AxesProps {
  layout: ChartLayout;
  quantity: Quantity;
  target?: number;
}

function Level({ share, className }: { share: number; className: string }) {
  return <line className={className} x2="100%" y1={percent(share)} y2={percent(share)} />;
}

export function Axes({ layout: { x, y, valueTicks, timeLabels }, quantity, target }: AxesProps) {
  return (
    <>
      {normalBandsOf(quantity).map(({ span: [from, to], end }) => (
        <g key={from}>
          <rect
            className={styles.bands[end?.look ?? 'filled']}
            width="100%"
            y={percent(y(to))}
            height={percent(y(from) - y(to))}
          />
          {end && (
            <svg x="100%" y={percent(y((from + to) / 2))} overflow="visible" data-band-name>
              <g className={ink.accent} transform="translate(9 0)">
                <PointGlyph shape={end.shape} size={8} />
              </g>
              <text className={axisLabel} x={16} dy="0.35em">
                {end.short}
              </text>
            </svg>
          )}
        </g>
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
