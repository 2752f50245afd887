import {
  addDays,
  chartValueOf,
  dayCountOf,
  daysBetween,
  extentOf,
  trackers,
  type DateRange,
  type PlainDate,
  type Span,
} from '@medcabinet/domain';
import type { ReportData, Series, Slice } from '../report-data.ts';
import { byDay, spreadOf, type Field } from '../statistics.ts';
import { BAND_FILL, dashedLine, drawFrame, type Frame } from './chart-frame.ts';
import { referencesOf, type References } from './references.ts';
import { heading, INK, keepRoom, LEFT, paragraph, place, styled, type Pdf } from './sheet.ts';

const HEIGHTS = { stitch: 140, scatter: 84, bars: 72 };
const CAPTIONS_HEIGHT = 48;
const BAR_FILL = '#849894';

interface Point {
  date: PlainDate;
  value: number;
  min: number;
  max: number;
}

type Sample = (pdf: Pdf, x: number, y: number) => unknown;

/** Over a longer period daily marks run together, so a point stands for seven days. */
const isWeekly = (period: DateRange) => dayCountOf(period) > 120;

/** Each week stands at the middle of its days within the period. */
function byWeek(slices: Slice[], period: DateRange): Map<PlainDate, Slice[]> {
  function middleOf(date: PlainDate) {
    const first = Math.floor(daysBetween(period.start, date) / 7) * 7;
    return addDays(period.start, first + Math.min(3, Math.floor((dayCountOf(period) - first) / 2)));
  }
  return byDay(slices.map((slice) => ({ ...slice, date: middleOf(slice.date) })));
}

function pointsOf({ id, slices }: Series, field: Field, period: DateRange): Point[] {
  const tracker = trackers[id];
  const groups = tracker.day === 'readings' && isWeekly(period) ? byWeek(slices, period) : byDay(slices);
  return [...groups].flatMap(([date, group]) => {
    const spread = spreadOf(group, field);
    if (!spread) return [];
    if (tracker.day === 'readings') return { date, value: spread.mean, min: spread.min, max: spread.max };
    const total = chartValueOf(tracker, { [tracker.fields[0].name]: spread.sum }) ?? 0;
    return { date, value: total, min: 0, max: total };
  });
}

/** Holds every value and reference, with a little room so that no mark lies on the frame. */
function spanOf({ id }: Series, points: Point[], { bands, lines }: References): Span {
  // The band of weight is so wide that, shown whole, it would flatten a gain of several kilograms.
  const edges = id === 'weight' ? [] : (bands?.spans.flat() ?? []);
  const values = [...points.flatMap(({ min, max }) => [min, max]), ...edges, ...(lines?.values ?? [])];
  const [least, greatest] = extentOf(values) ?? [0, 1];
  const room = Math.max((greatest - least) * 0.04, (greatest * 0.06 - (greatest - least)) / 2);
  return [Math.max(0, least - room), id === 'oxygen' ? 100 : greatest + room];
}

const MARKS: Record<Field, (pdf: Pdf, x: number, y: number, radius?: number) => unknown> = {
  first: (pdf, x, y, radius = 2) => pdf.circle(x, y, radius).fill(INK.text),
  second: (pdf, x, y, radius = 2) =>
    pdf
      .rect(x - radius, y - radius, 2 * radius, 2 * radius)
      .lineWidth(radius * 0.35)
      .fillAndStroke('white', INK.text),
};

const whisker = (pdf: Pdf, x: number, from: number, to: number) =>
  pdf.moveTo(x, from).lineTo(x, to).lineWidth(0.9).stroke(BAR_FILL);

function drawPoints(pdf: Pdf, { x, y }: Frame, points: Point[], field: Field, longestJoin: number) {
  for (const { date, min, max } of points) whisker(pdf, x(date), y(min), y(max));
  for (const [index, { date, value }] of points.entries()) {
    const before = points[index - 1];
    if (before && daysBetween(before.date, date) <= longestJoin) pdf.lineTo(x(date), y(value));
    else pdf.moveTo(x(date), y(value));
  }
  pdf.lineWidth(0.6).lineJoin('round').stroke(INK.text);
  const radius = points.length > 60 ? 1.4 : 2;
  for (const { date, value } of points) MARKS[field](pdf, x(date), y(value), radius);
}

function drawBars(pdf: Pdf, { x, y, dayWidth }: Frame, points: Point[]) {
  const width = Math.min(22, dayWidth * 0.6);
  for (const { date, value } of points) pdf.rect(x(date) - width / 2, y(value), width, y(0) - y(value));
  pdf.fill(BAR_FILL);
}

const swatch =
  (color: string): Sample =>
  (pdf, x, y) =>
    pdf.rect(x - 5, y - 3, 10, 6).fill(color);

function keysOf(kind: keyof typeof HEIGHTS, points: Point[], period: DateRange, { bands, lines }: References) {
  const over = isWeekly(period) ? 'за неделю' : 'за день';
  const keys: [Sample, string][] = [];
  if (kind === 'bars') keys.push([swatch(BAR_FILL), 'сумма за день']);
  else keys.push([MARKS.first, kind === 'stitch' ? 'верхнее' : `среднее ${over}`]);
  if (kind === 'stitch') keys.push([MARKS.second, `нижнее (средние ${over})`]);
  if (kind !== 'bars' && points.some(({ min, max }) => min < max)) {
    keys.push([(pdf, x, y) => whisker(pdf, x, y - 4, y + 4), 'разброс']);
  }
  if (bands) keys.push([swatch(BAND_FILL), bands.label]);
  if (lines) keys.push([(pdf, x, y) => dashedLine(pdf, x - 7, x + 6, y), lines.label]);
  return keys;
}

function drawLegend(pdf: Pdf, keys: [Sample, string][]) {
  const top = pdf.y;
  let x = LEFT + 6;
  for (const [sample, label] of keys) {
    sample(pdf, x, top + 4.5);
    const width = styled(pdf, 'note').widthOfString(label);
    place(pdf, 'note', label, x + 9, top, { width: width + 4, height: 12 });
    x += width + 26;
  }
  pdf.y = top + 16;
}

function drawChart(pdf: Pdf, series: Series, data: ReportData) {
  const { title, chart, fields } = trackers[series.id];
  const lines = (chart.kind === 'stitch' ? (['first', 'second'] as const) : (['first'] as const)).map((field) => ({
    field,
    points: pointsOf(series, field, data.period),
  }));
  const points = lines.flatMap((line) => line.points);
  const references = referencesOf(series, data);
  keepRoom(pdf, HEIGHTS[chart.kind] + CAPTIONS_HEIGHT);
  paragraph(
    pdf,
    'subheading',
    `${title}, ${fields[0].unitForms ? fields[0].label.toLowerCase() : chart.metric(data.patient).unit}`,
    1,
  );
  drawLegend(pdf, keysOf(chart.kind, points, data.period, references));
  const frame = drawFrame(pdf, HEIGHTS[chart.kind], data.period, spanOf(series, points, references), references);
  // A line across a long silence would show values that nobody measured.
  const longestJoin = Math.max(2, dayCountOf(data.period) / (series.id === 'weight' ? 3 : 15));
  if (chart.kind === 'bars') drawBars(pdf, frame, points);
  else for (const line of lines) drawPoints(pdf, frame, line.points, line.field, longestJoin);
  for (const value of references.lines?.values ?? []) dashedLine(pdf, ...frame.ends, frame.y(value));
  pdf.y += 4;
}

export function drawCharts(pdf: Pdf, data: ReportData) {
  // Activity may hold minutes alone, and its chart is of steps.
  const charted = data.series.filter(({ slices }) => spreadOf(slices));
  const [first] = charted;
  if (!first) return;
  heading(pdf, 'Графики', HEIGHTS[trackers[first.id].chart.kind] + CAPTIONS_HEIGHT);
  for (const series of charted) drawChart(pdf, series, data);
}
