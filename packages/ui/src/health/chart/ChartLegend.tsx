import { formatNumber } from '@medcabinet/domain';
import type { ReactNode } from 'react';
import { ink } from '../widget/drawing.css.ts';
import { Legend, type LegendEntry } from '../widget/Legend.tsx';
import type { ChartLayout } from './chart-layout.ts';
import { formatSpan, type Quantity } from './chart-wording.ts';
import * as styles from './chart.css.ts';
import { Flag, type FlaggedSeverity } from './glyphs.tsx';

const FLAGS: [FlaggedSeverity, string][] = [
  ['caution', 'Стоит наблюдать'],
  ['alert', 'Вне нормы'],
  ['urgent', 'Срочно к врачу'],
];

function entry(label: string, glyph: ReactNode): LegendEntry {
  const sample = (
    <svg className={styles.sample} viewBox="-8 -8 16 16" aria-hidden>
      {glyph}
    </svg>
  );
  return { label, sample };
}

interface ChartLegendProps {
  layout: ChartLayout;
  quantity: Quantity;
  target?: number;
}

/** Explains only what the plot shows now. */
export function ChartLegend({
  layout: { marks, isFolded },
  quantity: { normal = [], fractionDigits },
  target,
}: ChartLegendProps) {
  const spans = normal.map((span) => formatSpan(span, fractionDigits)).join(' / ');
  const flags = FLAGS.filter(([severity]) => marks.some(({ worst }) => worst.assessment?.severity === severity));
  const entries = [
    normal.length > 0 &&
      entry(`Норма ${spans}`, <rect className={styles.bandSample} x={-7} y={-5} width={14} height={10} rx={2} />),
    target !== undefined &&
      entry(`Цель ${formatNumber(target, fractionDigits)}`, <path className={styles.target} d="M-7 0H7" />),
    isFolded &&
      entry(
        'Разброс близких по времени измерений',
        <path className={`${styles.stem} ${ink.accent}`} strokeWidth={6} d="M0-4V4" />,
      ),
    ...flags.map(([severity, label]) => entry(label, <Flag severity={severity} />)),
  ];
  return <Legend entries={entries.filter((each) => each !== false)} />;
}
