import {
  BMI_GAUGE_EDGES,
  chartValueOf,
  formatFieldValue,
  formatNumber,
  guideRowFor,
  isChild,
  SLEEP_GUIDE,
  targetInForce,
  trackers,
  WATER_GUIDE,
  type Span,
} from '@medcabinet/domain';
import { PRESSURE_EDGES } from '../pressure-edges.ts';
import type { ReportData, Series } from '../report-data.ts';

/** What a chart's values are read against, in the chart's unit. */
export interface References {
  bands?: { spans: readonly Span[]; label: string };
  lines?: { values: number[]; label: string };
}

const formatSpan = ([from, to]: Span) => `${formatNumber(from)}–${formatNumber(to)}`;

function bandsOf({ id }: Series, { patient, height }: ReportData): References['bands'] {
  if (id === 'sleep') {
    const hours = guideRowFor(SLEEP_GUIDE, patient)?.hours;
    return hours && { spans: [hours], label: `ориентир по возрасту ${formatSpan(hours)} ч` };
  }
  if (id === 'weight') {
    if (!height || isChild(patient) || patient.isPregnant) return undefined;
    const [, from, to] = BMI_GAUGE_EDGES;
    const weights: Span = [from * (height / 100) ** 2, to * (height / 100) ** 2];
    const kilograms = weights.map((weight) => formatNumber(weight, 0)).join('–');
    return {
      spans: [weights],
      label: `ИМТ ${formatSpan([from, to])}: ${kilograms} кг при росте ${formatNumber(height)} см`,
    };
  }
  const spans = trackers[id].chart.metric(patient).normal;
  return spans?.length ? { spans, label: `норма ${spans.map(formatSpan).join(' и ')}` } : undefined;
}

function guideOf({ id }: Series, { patient, person }: ReportData): number | undefined {
  if (id === 'water-balance') return person.sex && guideRowFor(WATER_GUIDE, patient)?.[person.sex];
  // The stricter limit of caffeine would tell of a pregnancy that the patient may have left out.
  if (id === 'caffeine' && patient.isPregnant) return undefined;
  return targetInForce(trackers[id], undefined, patient);
}

function linesOf(series: Series, data: ReportData): References['lines'] {
  const tracker = trackers[series.id];
  if (tracker.chart.kind === 'stitch') {
    const { high, low } = PRESSURE_EDGES.raised;
    return isChild(data.patient) ? undefined : { values: [high, low], label: `${high} и ${low}` };
  }
  const [field] = tracker.fields;
  const value = series.target ?? guideOf(series, data);
  if (value === undefined) return undefined;
  const label = `${series.target === undefined ? 'ориентир' : 'цель пациента'} ${formatFieldValue(field, value)}`;
  return { values: [chartValueOf(tracker, { [field.name]: value }) ?? value], label };
}

export const referencesOf = (series: Series, data: ReportData): References => ({
  bands: bandsOf(series, data),
  lines: linesOf(series, data),
});
