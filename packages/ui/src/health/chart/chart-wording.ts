import {
  dateInZone,
  extentOf,
  formatCount,
  formatNumber,
  formatRelativeDay,
  NBSP,
  timeInZone,
  type Metric,
  type PlainDate,
  type Span,
} from '@medcabinet/domain';
import { believable, type Reading } from './readings.ts';

export type Quantity = Omit<Metric, 'assess' | 'isPossible'>;

const PAIR_ENDS = [
  { name: 'верхнего', short: 'верх.', shape: 'dot', look: 'filled' },
  { name: 'нижнего', short: 'ниж.', shape: 'dotOutline', look: 'outlined' },
] as const;

export function formatSpan([from, to]: Span, fractionDigits = 0): string {
  const [start, end] = [formatNumber(from, fractionDigits), formatNumber(to, fractionDigits)];
  return start === end ? start : `${start}–${end}`;
}

export function formatValue(
  { low, high }: Pick<Reading, 'low' | 'high'>,
  { notation, fractionDigits = 0 }: Quantity,
): string {
  if (notation !== 'slash') return formatSpan([low, high], fractionDigits);
  return `${formatNumber(high, fractionDigits)}/${formatNumber(low, fractionDigits)}`;
}

export function formatMoment({ at }: Reading, today: PlainDate, timeZone: string): string {
  return `${formatRelativeDay(dateInZone(at, timeZone), today)}, ${timeInZone(at, timeZone)}`;
}

export function describeReading(reading: Reading, quantity: Quantity, today: PlainDate, timeZone: string): string {
  const value = formatValue(reading, quantity) + NBSP + quantity.unit;
  return [value, reading.assessment?.label.toLowerCase(), formatMoment(reading, today, timeZone)]
    .filter(Boolean)
    .join(', ');
}

/** A pair of numbers has a norm for each, and each must be read against its own. */
export function normalBandsOf({ normal = [], notation }: Quantity) {
  const isPair = notation === 'slash' && normal.length === 2;
  return normal.map((span, index) => ({ span, end: isPair ? PAIR_ENDS[index] : undefined }));
}

/** `14 измерений`, `в среднем 131/83`, `от 124/79 до 141/91`, `вне нормы: 2` */
function statisticsOf(readings: readonly Reading[], quantity: Quantity): string[] {
  const [lows, highs] = [readings.map(({ low }) => low), readings.map(({ high }) => high)];
  const [lowSpan, highSpan] = [extentOf(lows), extentOf(highs)];
  if (!lowSpan || !highSpan) return [];
  const count = formatCount(readings.length, ['измерение', 'измерения', 'измерений']);
  if (readings.length === 1) return [count];
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const format = (low: number, high: number) => formatValue({ low, high }, quantity);
  const [least, greatest] =
    quantity.notation === 'slash'
      ? [format(lowSpan[0], highSpan[0]), format(lowSpan[1], highSpan[1])]
      : [format(lowSpan[0], lowSpan[0]), format(highSpan[1], highSpan[1])];
  const flagged = readings.filter(({ assessment }) => assessment && assessment.severity !== 'normal').length;
  return [
    count,
    `в среднем ${format(mean(lows), mean(highs))}`,
    `от ${least} до ${greatest}`,
    ...(flagged > 0 ? [`с отклонением: ${formatNumber(flagged)}`] : []),
  ].map((fact) => fact.replaceAll(' ', NBSP));
}

/** The statistics of the believable readings, and how many others were left out. */
export function summarize(readings: readonly Reading[], quantity: Quantity): string[] {
  const counted = believable(readings);
  const leftOut = readings.length - counted.length;
  return [
    ...statisticsOf(counted, quantity),
    ...(leftOut > 0 ? [`не${NBSP}учтено сомнительных:${NBSP}${formatNumber(leftOut)}`] : []),
  ];
}
