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
import type { DayPart, ReportData, Slice } from '../report-data.ts';
import { byDay, countOf, spreadOf, type Field } from '../statistics.ts';
import { heading, paragraph, type Pdf } from './sheet.ts';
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
