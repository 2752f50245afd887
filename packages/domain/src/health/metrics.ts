import { NBSP } from '../wording/numbers.ts';
import { adultNormNote, asShown, isChild, type Assessment, type Patient } from './assessment.ts';
import type { Span } from './chart-axis.ts';
import { DOUBTFUL, isPossiblePressure, isPossibleValue } from './plausibility.ts';
import { assessPressure, PRESSURE_GRADES, type Pressure } from './pressure.ts';
import {
  assessOxygen,
  assessRestingPulse,
  assessTemperature,
  NORMAL_OXYGEN,
  NORMAL_PULSE,
  NORMAL_TEMPERATURE,
} from './vital-signs.ts';

/** What a chart needs to know about a quantity. Write one as a literal for a quantity that has no preset. */
export interface Metric<Reading = number> {
  name: string;
  unit: string;
  /** The axis that the chart starts from. It grows to fit, and is never a rule of validation. */
  axis: Span;
  fractionDigits?: number;
  /** `slash` writes a pair as 128/82 rather than as the range 82–128. */
  notation?: 'slash';
  /** With `slash`, the span of the high number and then that of the low one. */
  normal?: readonly Span[];
  /** A caveat that is printed under the chart. */
  note?: string;
  assess?: (reading: Reading) => Assessment | undefined;
  /** A reading that fails it is marked as doubtful and left out of the statistics. */
  isPossible?: (reading: Reading) => boolean;
}

type Rules<Reading> = Pick<Metric<Reading>, 'assess' | 'isPossible'>;

/** Doubts an impossible reading even where the metric has no `assess`. */
export function assessReading<Reading>(
  { assess, isPossible }: Rules<Reading>,
  reading: Reading,
): Assessment | undefined {
  return isPossible?.(reading) === false ? DOUBTFUL : assess?.(reading);
}

function doubting<Reading>(
  isPossible: (reading: Reading) => boolean,
  assess?: Rules<Reading>['assess'],
): Rules<Reading> {
  return { isPossible, assess: (reading) => assessReading({ assess, isPossible }, reading) };
}

function possible(quantity: Parameters<typeof isPossibleValue>[0], fractionDigits = 0) {
  return (value: number) => isPossibleValue(quantity, asShown(value, fractionDigits));
}

function adultNorm(patient: Patient, normal: readonly Span[]): Pick<Metric, 'normal' | 'note'> {
  return { normal: isChild(patient) ? [] : normal, note: adultNormNote(patient) };
}

export function pressureMetric(patient: Patient): Metric<Pressure> {
  const [optimal, , highNormal] = PRESSURE_GRADES;
  return {
    name: 'Давление',
    unit: `мм${NBSP}рт.${NBSP}ст.`,
    axis: [0, 200],
    notation: 'slash',
    ...doubting(isPossiblePressure, (pressure) => assessPressure(pressure, patient)),
    ...adultNorm(patient, [
      [optimal.high, highNormal.high - 1],
      [optimal.low, highNormal.low - 1],
    ]),
  };
}

/** Judges every reading as taken at rest. For a bracelet's all-day record, drop `assess`. */
export function pulseMetric(patient: Patient): Metric {
  const assess = (pulse: number) => assessRestingPulse(pulse, patient);
  return {
    name: 'Пульс',
    unit: 'уд/мин',
    axis: [0, 140],
    ...doubting(possible('pulse'), assess),
    ...adultNorm(patient, [NORMAL_PULSE]),
  };
}

export function oxygenMetric(): Metric {
  return {
    name: 'Кислород в крови',
    unit: '%',
    axis: [80, 100],
    normal: [NORMAL_OXYGEN],
    ...doubting(possible('oxygen'), assessOxygen),
  };
}

export function temperatureMetric(patient: Patient): Metric {
  const assess = (celsius: number) => assessTemperature(celsius, patient);
  return {
    name: 'Температура',
    unit: '°C',
    axis: [34, 43],
    fractionDigits: 1,
    normal: [NORMAL_TEMPERATURE],
    ...doubting(possible('temperature', 1), assess),
  };
}

export function weightMetric(): Metric {
  return { name: 'Вес', unit: 'кг', axis: [40, 160], fractionDigits: 1, ...doubting(possible('weight', 1)) };
}
