import {
  addDays,
  dayCountOf,
  daysBetween,
  formatDate,
  formatMonth,
  formatNumber,
  type DateRange,
  type PlainDate,
  type Span,
} from '@medcabinet/domain';
import { scaleLinear } from 'd3-scale';
import type { References } from './references.ts';
import { INK, LEFT, place, WIDTH, type Pdf } from './sheet.ts';

const AXIS_WIDTH = 34;
const MAX_DATE_LABELS = 13;
const LABEL_WIDTH = 50;

export const BAND_FILL = '#E1E7E5';

export interface Frame {
  x: (date: PlainDate) => number;
  y: (value: number) => number;
  dayWidth: number;
  ends: [left: number, right: number];
}

export function dashedLine(pdf: Pdf, from: number, to: number, y: number) {
  pdf.moveTo(from, y).lineTo(to, y).lineWidth(0.7).dash(3, { space: 2 }).stroke(INK.text).undash();
}

function labelledDates(period: DateRange): [PlainDate, string][] {
  const count = dayCountOf(period);
  const dates = Array.from({ length: count }, (_, index) => addDays(period.start, index));
  const step = [1, 2, 3, 7, 14].find((days) => count / days <= MAX_DATE_LABELS);
  return step
    ? dates.filter((_, index) => index % step === 0).map((date) => [date, formatDate(date).slice(0, 5)])
    : dates
        .filter((date) => date.endsWith('-01'))
        .map((date) => [date, `${formatMonth(date).slice(0, 3).toLowerCase()} ${date.slice(2, 4)}`]);
}

/** Draws the axes and bands from the page's current place, and moves that place under them. */
export function drawFrame(pdf: Pdf, height: number, period: DateRange, span: Span, { bands }: References): Frame {
  const [left, right, top, bottom] = [LEFT + AXIS_WIDTH, LEFT + WIDTH, pdf.y, pdf.y + height];
  const tickCount = Math.round(height / 20);
  const y = scaleLinear(span, [bottom, top]).nice(tickCount);
  const dayWidth = (right - left) / dayCountOf(period);
  const x = (date: PlainDate) => left + (daysBetween(period.start, date) + 0.5) * dayWidth;

  for (const [from, to] of bands?.spans ?? []) {
    const [upper, lower] = [Math.max(top, y(to)), Math.min(bottom, y(from))];
    if (upper < lower) pdf.rect(left, upper, right - left, lower - upper).fill(BAND_FILL);
  }
  for (const value of y.ticks(tickCount)) {
    pdf.moveTo(left, y(value)).lineTo(right, y(value)).lineWidth(0.25).stroke(INK.line);
    place(pdf, 'note', formatNumber(value), LEFT - 6, y(value) - 4.4, {
      width: AXIS_WIDTH + 2,
      height: 12,
      align: 'right',
    });
  }
  for (const [date, label] of labelledDates(period)) {
    pdf
      .moveTo(x(date), bottom)
      .lineTo(x(date), bottom + 3)
      .lineWidth(0.5)
      .stroke(INK.muted);
    place(pdf, 'note', label, x(date) - LABEL_WIDTH / 2, bottom + 4, {
      width: LABEL_WIDTH,
      height: 12,
      align: 'center',
    });
  }
  pdf.moveTo(left, top).lineTo(left, bottom).lineTo(right, bottom).lineWidth(0.6).stroke(INK.muted);
  pdf.y = bottom + 17;
  return { x, y, dayWidth, ends: [left, right] };
}
