import {
  classifyPressure,
  formatDate,
  formatNumber,
  formatWeekday,
  HOME_PRESSURE_EDGE,
  isChild,
  NBSP,
  trackers,
  type Patient,
  type Pressure,
} from '@medcabinet/domain';
import { PRESSURE_EDGES } from '../pressure-edges.ts';
import type { DayPart, ReportData, Series, Slice } from '../report-data.ts';
import { byDay, countOf, spreadOf, type Field } from '../statistics.ts';
import { heading, paragraph, type Pdf } from './sheet.ts';
import { listSome } from './list-some.ts';
import { strong, table, type Cell, type Column, type Row } from './table.ts';

const { raised, lowered, urgent } = PRESSURE_EDGES;
const RAISED = `${raised.high}/${raised.low}`;
const LOWERED = `${lowered.high}/${lowered.low}`;

const PARTS: [DayPart, string][] = [
  ['morning', 'Утро, 04–12 ч'],
  ['evening', 'Вечер, 18–24 ч'],
  ['other', 'Другое время'],
];

const pressureSeries = ({ series }: ReportData) => series.filter(({ id }) => trackers[id].chart.kind === 'stitch');

const inPart = (slices: Slice[], part: DayPart) => slices.filter((slice) => slice.part === part);

const reaches = (pressure: Pressure, edge: Pressure) => pressure.high >= edge.high || pressure.low >= edge.low;

/** Rounded, so that a mark never disagrees with the printed numbers. */
function meanOf(slices: Slice[]) {
  const [high, low] = [spreadOf(slices), spreadOf(slices, 'second')];
  return high && low && { high: Math.round(high.mean), low: Math.round(low.mean), count: high.count };
}

function markOf(mean: Pressure, patient: Patient): string {
  if (isChild(patient)) return '';
  if (reaches(mean, raised)) return `${NBSP}▲`;
  return classifyPressure(mean)?.category === 'low' ? `${NBSP}▼` : '';
}

/** `134/86 (2)`: the mean as it is shown, its mark, and how many readings it is of. */
function meanCell(slices: Slice[], patient: Patient): Cell {
  const mean = meanOf(slices);
  if (!mean) return '—';
  const mark = markOf(mean, patient);
  const text = `${mean.high}/${mean.low}${mark} (${formatNumber(mean.count)})`;
  return mark ? strong(text) : text;
}

const meanCells = (slices: Slice[], patient: Patient) => [
  ...PARTS.map(([part]) => meanCell(inPart(slices, part), patient)),
  meanCell(slices, patient),
];

function legendFor(patient: Patient): string {
  const marks = isChild(patient)
    ? ''
    : ` ▲${NBSP}—${NBSP}от${NBSP}${RAISED}, ▼${NBSP}—${NBSP}ниже${NBSP}${LOWERED}, по любому из двух чисел.`;
  return `Средние в мм рт. ст., в скобках — число измерений.${marks}`;
}

function spanCell(slices: Slice[], field: Field): Cell {
  const { min = NaN, max = NaN } = spreadOf(slices, field) ?? {};
  return min === max ? formatNumber(min) : `${formatNumber(min)}–${formatNumber(max)}`;
}

const shareCell = (slices: Slice[], what: 'raised' | 'lowered') =>
  `${formatNumber(countOf(slices, what))} из ${formatNumber(countOf(slices))}`;

/** A home mean of 137/86 gets no ▲, and yet is over its own line. */
function describeHomeMean({ series }: ReportData): string | undefined {
  const slices = series.find(({ id }) => id === 'accurate-pressure')?.slices ?? [];
  const mean = meanOf(slices);
  const edge = HOME_PRESSURE_EDGE;
  if (!mean || byDay(slices).size < edge.days || !reaches(mean, edge)) return undefined;
  return `Среднее статическое давление ${mean.high}/${mean.low} достигает порога для домашних измерений (${edge.high}/${edge.low}).`;
}

/** One crisis disappears in a mean, and the span does not say when it was. */
function describeUrgentDays({ id, slices }: Series): string | undefined {
  const peaks = slices.filter(({ first, second }) => reaches({ high: first?.max ?? 0, low: second?.max ?? 0 }, urgent));
  const dates = [...byDay(peaks).keys()].reverse().map((date) => formatDate(date));
  if (dates.length === 0) return undefined;
  return `${trackers[id].title}, дни с измерением от ${urgent.high}/${urgent.low}: ${listSome(dates)}.`;
}

/** A column for each series, so that the two stand side by side and share no figure. */
export function drawPressureSummary(pdf: Pdf, data: ReportData) {
  const all = pressureSeries(data);
  if (all.length === 0) return;
  const { patient } = data;
  const row = (title: Cell, cellOf: (slices: Slice[]) => Cell) => [title, ...all.map(({ slices }) => cellOf(slices))];
  const rows = [
    row(strong('Среднее за период'), (slices) => meanCell(slices, patient)),
    ...PARTS.map(([part, title]) => row(title, (slices) => meanCell(inPart(slices, part), patient))),
    row('Верхнее, от и до', (slices) => spanCell(slices, 'first')),
    row('Нижнее, от и до', (slices) => spanCell(slices, 'second')),
    ...(isChild(patient)
      ? []
      : [
          row(`Измерений от ${RAISED}`, (slices) => shareCell(slices, 'raised')),
          row(`Измерений ниже ${LOWERED}`, (slices) => shareCell(slices, 'lowered')),
        ]),
    row('Дней с записями', (slices) => String(byDay(slices).size)),
  ];
  const series = all.map(({ id }) => ({ title: trackers[id].title, share: 39.5 / all.length }));
  table(pdf, [{ title: 'Давление', share: 14 }, ...series], rows);
  pdf.y -= 3;
  paragraph(pdf, 'note', legendFor(patient), 8);
  if (isChild(patient)) return;
  for (const line of [describeHomeMean(data), ...all.map(describeUrgentDays)])
    if (line) paragraph(pdf, 'strong', line, 6);
}

export function drawPressureDiaries(pdf: Pdf, data: ReportData) {
  const { patient } = data;
  const pulse = data.series.find(({ id }) => id === 'pulse');
  const pulseDays = byDay(pulse?.slices ?? []);
  const pulseCells = (slices: Slice[] = []) => (pulse ? [formatNumber(spreadOf(slices)?.mean ?? NaN, 0)] : []);
  const columns: Column[] = [
    { title: 'Дата', share: 9 },
    ...[...PARTS.map(([, title]) => title), 'За день'].map((title) => ({ title, share: 10 })),
    ...(pulse ? [{ title: 'Средний пульс', share: 5.6, align: 'right' as const }] : []),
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
    table(pdf, columns, rows, name);
  }
}
