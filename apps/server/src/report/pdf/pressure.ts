import {
  classifyPressure,
  formatDate,
  formatNumber,
  formatWeekday,
  isChild,
  NBSP,
  trackers,
  type Patient,
} from '@medcabinet/domain';
import { PRESSURE_EDGES } from '../pressure-edges.ts';
import type { DayPart, ReportData, Series, Slice } from '../report-data.ts';
import { byDay, countOf, spreadOf } from '../statistics.ts';
import { heading, keepRoom, paragraph, type Pdf } from './sheet.ts';
import { strong, table, type Cell, type Column, type Row } from './table.ts';

const { raised, lowered } = PRESSURE_EDGES;
const RAISED = `${raised.high}/${raised.low}`;
const LOWERED = `${lowered.high}/${lowered.low}`;

const PARTS: [DayPart, string][] = [
  ['morning', 'Утро, 04–12 ч'],
  ['evening', 'Вечер, 18–24 ч'],
  ['other', 'Другое время'],
];

const pressureSeries = ({ series }: ReportData) => series.filter(({ id }) => trackers[id].chart.kind === 'stitch');

const inPart = (slices: Slice[], part: DayPart) => slices.filter((slice) => slice.part === part);

function markOf(mean: { high: number; low: number }, patient: Patient): string {
  if (isChild(patient)) return '';
  if (mean.high >= raised.high || mean.low >= raised.low) return `${NBSP}▲`;
  return classifyPressure(mean)?.category === 'low' ? `${NBSP}▼` : '';
}

/** `134/86 (2)`: the mean as it is shown, its mark, and how many readings it is of. */
function meanCell(slices: Slice[], patient: Patient): Cell {
  const [high, low] = [spreadOf(slices), spreadOf(slices, 'second')];
  if (!high || !low) return '—';
  const mean = { high: Math.round(high.mean), low: Math.round(low.mean) };
  const mark = markOf(mean, patient);
  const text = `${mean.high}/${mean.low}${mark} (${formatNumber(high.count)})`;
  return mark ? strong(text) : text;
}

const meanCells = (slices: Slice[], patient: Patient) => [
  ...PARTS.map(([part]) => meanCell(inPart(slices, part), patient)),
  meanCell(slices, patient),
];

const meanColumns = (whole: string): Column[] =>
  [...PARTS.map(([, title]) => title), whole].map((title) => ({ title, share: 10 }));

function legendFor(patient: Patient): string {
  const marks = isChild(patient) ? '' : ` ▲ — от ${RAISED}, ▼ — ниже ${LOWERED}, по любому из двух чисел.`;
  return `Средние в мм рт. ст., в скобках — число измерений.${marks}`;
}

function describeSpread({ id, slices }: Series, patient: Patient): string {
  const span = (field: 'first' | 'second') => {
    const { min = NaN, max = NaN } = spreadOf(slices, field) ?? {};
    return min === max ? formatNumber(min) : `${formatNumber(min)}–${formatNumber(max)}`;
  };
  const share = (what: 'raised' | 'lowered') =>
    `${formatNumber(countOf(slices, what))} из ${formatNumber(countOf(slices))}`;
  const spread = `${trackers[id].title}: верхнее ${span('first')}, нижнее ${span('second')}, дней с записями — ${byDay(slices).size}.`;
  if (isChild(patient)) return spread;
  return `${spread} Измерений от ${RAISED} — ${share('raised')}, ниже ${LOWERED} — ${share('lowered')}.`;
}

export function drawPressureSummary(pdf: Pdf, data: ReportData) {
  const all = pressureSeries(data);
  if (all.length === 0) return;
  const { patient } = data;
  const rows = all.map(({ id, slices }) => [strong(trackers[id].title), ...meanCells(slices, patient)]);
  table(pdf, [{ title: 'Среднее за период', share: 10 }, ...meanColumns('Все измерения')], rows);
  for (const series of all) paragraph(pdf, 'body', describeSpread(series, patient), 2);
  paragraph(pdf, 'note', legendFor(patient), 8);
}

export function drawPressureDiaries(pdf: Pdf, data: ReportData) {
  const { patient } = data;
  const pulse = data.series.find(({ id }) => id === 'pulse');
  const pulseDays = byDay(pulse?.slices ?? []);
  const pulseCells = (slices: Slice[] = []) => (pulse ? [formatNumber(spreadOf(slices)?.mean ?? NaN, 0)] : []);
  const columns: Column[] = [
    { title: 'Дата', share: 9 },
    ...meanColumns('За день'),
    ...(pulse ? [{ title: 'Пульс за день', share: 5, align: 'right' as const }] : []),
  ];
  for (const { id, slices } of pressureSeries(data)) {
    const { title, hint } = trackers[id];
    const name = `Дневник: ${title.toLowerCase()}`;
    const rows: Row[] = Array.from(byDay(slices), ([date, ofDay]) => [
      `${formatDate(date)}, ${formatWeekday(date, 'short').toLowerCase()}`,
      ...meanCells(ofDay, patient),
      ...pulseCells(pulseDays.get(date)),
    ]);
    rows.push([strong('За период'), ...meanCells(slices, patient), ...pulseCells(pulse?.slices)]);
    heading(pdf, name, 100);
    paragraph(pdf, 'note', `${hint}. ${legendFor(patient)} Дни без записей пропущены.`);
    keepRoom(pdf, 40);
    table(pdf, columns, rows, name);
  }
}
