import { extentOf, formatNumber } from '@medcabinet/domain';
import { scaleLinear } from 'd3-scale';
import { area, curveMonotoneX } from 'd3-shape';
import { useId } from 'react';
import { percent } from '../widget/geometry.ts';
import * as styles from './MetricTile.css.ts';

const SIDE = 100;

/** The curve is monotone between points, so it never shows a peak that was not measured. */
export function Sparkline({ values }: { values: readonly number[] }) {
  const washId = useId();
  const extent = extentOf(values);
  const known = values.filter(Number.isFinite);
  if (!extent || known.length < 2) return null;
  const lastIndex = values.findLastIndex(Number.isFinite);
  const x = scaleLinear([0, values.length - 1], [0, SIDE]);
  const y = scaleLinear(extent, [SIDE * 0.75, SIDE * 0.1]);
  const shape = area<number>(
    (_, index) => x(index),
    SIDE,
    (value) => y(value),
  )
    .defined(Number.isFinite)
    .curve(curveMonotoneX);
  const [first, last, least, greatest] = [known[0], known.at(-1), ...extent].map((value) =>
    formatNumber(Number(value?.toFixed(1))),
  );
  const summary = `Динамика: было ${first}, стало ${last}, от ${least} до ${greatest}`;
  return (
    <svg className={styles.sparkline} role="img" aria-label={summary}>
      <linearGradient id={washId} x2="0" y2="1">
        <stop className={styles.wash} stopOpacity={0.2} />
        <stop className={styles.wash} stopOpacity={0} offset="1" />
      </linearGradient>
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none" overflow="visible">
        <path fill={`url(#${washId})`} d={shape(values) ?? ''} />
        <path className={styles.line} d={shape.lineY1()(values) ?? ''} />
      </svg>
      <circle
        className={styles.latest}
        cx={percent(x(lastIndex) / SIDE)}
        cy={percent(y(values[lastIndex] ?? 0) / SIDE)}
        r={4.5}
      />
    </svg>
  );
}
