import { BMI_GAUGE_EDGES, formatNumber, type BmiBand } from '@medcabinet/domain';
import { clsx } from 'clsx';
import { scaleLinear } from 'd3-scale';
import { arc, pointRadial } from 'd3-shape';
import { ink } from '../widget/drawing.css.ts';
import { SEVERITY_TONE } from '../widget/severity.ts';
import * as styles from './BmiGauge.css.ts';

const [LEAST, NORMAL_FROM, NORMAL_TO, GREATEST] = BMI_GAUGE_EDGES;
const ZONES = [
  { from: LEAST, to: NORMAL_FROM, tone: 'warning' },
  { from: NORMAL_FROM, to: NORMAL_TO, tone: 'good' },
  { from: NORMAL_TO, to: GREATEST, tone: 'warning' },
] as const;
const RADIUS = { inner: 100, outer: 116, label: 132 };

/** With no band the adult zones do not apply, and the dial is a plain grey scale. */
export function BmiDial({ bmi, band }: { bmi: number; band: BmiBand | undefined }) {
  const angleOf = scaleLinear([LEAST, GREATEST], [-Math.PI / 2, Math.PI / 2]).clamp(true);
  const zonePath = (from: number, to: number) =>
    arc().cornerRadius(8)({
      innerRadius: RADIUS.inner,
      outerRadius: RADIUS.outer,
      startAngle: angleOf(from),
      endAngle: angleOf(to),
      padAngle: 0.024,
    }) ?? '';
  const current = band && (ZONES.findLast(({ from }) => band.from >= from) ?? ZONES[0]);
  return (
    <svg className={styles.dial} viewBox="-150 -138 300 162" aria-hidden>
      {band ? (
        ZONES.map((zone) => (
          <path
            key={zone.from}
            className={clsx(styles.zone, ink[zone === current ? SEVERITY_TONE[band.severity] : zone.tone])}
            data-current={zone === current || undefined}
            d={zonePath(zone.from, zone.to)}
          />
        ))
      ) : (
        <path className={clsx(styles.zone, ink.neutral)} d={zonePath(LEAST, GREATEST)} />
      )}
      {[LEAST, GREATEST].map((end) => (
        <text
          key={end}
          className={styles.edge}
          x={(Math.sign(angleOf(end)) * (RADIUS.inner + RADIUS.outer)) / 2}
          y={21}
          textAnchor="middle"
        >
          {end}
        </text>
      ))}
      {band &&
        [NORMAL_FROM, NORMAL_TO].map((edge) => {
          const [x, y] = pointRadial(angleOf(edge), RADIUS.label).map(Math.round);
          return (
            <text
              key={edge}
              className={styles.edge}
              x={x}
              y={y}
              dx={edge === NORMAL_FROM ? -6 : 0}
              dy={4}
              textAnchor="middle"
            >
              {formatNumber(edge)}
            </text>
          );
        })}
      {Number.isFinite(bmi) && (
        <path
          data-needle
          className={styles.needle}
          d="M0-114 6-84A6 6 0 0 1-6-84Z"
          transform={`rotate(${((angleOf(bmi) * 180) / Math.PI).toFixed(1)})`}
        />
      )}
      <text className={styles.number} y={-8} textAnchor="middle">
        {formatNumber(bmi, 1)}
      </text>
      <text className={styles.edge} y={14} textAnchor="middle">
        кг/м²
      </text>
    </svg>
  );
}
