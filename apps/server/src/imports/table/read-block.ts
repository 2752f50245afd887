import type { ReadingValues, TrackerId } from '@medcabinet/domain';
import { converterFor } from './column-units.ts';
import type { Findings, Place } from './findings.ts';
import type { Block, BodyRow } from './layout/blocks.ts';
import type { Column } from './layout/column-meanings.ts';
import { seriesOf, type Series } from './layout/series.ts';
import { ownerReader } from './owners.ts';
import { remembered } from './remembered.ts';
import { cellAt } from './sheet.ts';
import type { DateInFile } from './times/calendar.ts';
import { rowTimeReader, timeOfAmount } from './times/row-times.ts';
import { readAmounts, type Amount } from './words/amounts.ts';
import type { Owner } from './words/caption.ts';
import { ownPartOf } from './words/own-part.ts';
import { QUANTITIES } from './words/quantities.ts';
import { typedBeforeExcel } from './words/turned-into-date.ts';
import type { WrittenTime } from './words/written-time.ts';

/** A measurement whose date is yet to be settled and whose values are yet to be checked. */
export interface Entry extends Place {
  metric: TrackerId;
  fields: ReadingValues;
  day: DateInFile;
  time: WrittenTime;
  owner: Owner;
}

/** What has been read of a file so far. */
export interface Harvest {
  entries: Entry[];
  dates: DateInFile[];
}

function cellReader(series: Series, rows: BodyRow[], findings: Findings) {
  const { quantities, heading, index } = series;
  const contentOf = remembered((cell) => {
    const typed =
      quantities.length === 1 && quantities[0] !== 'pressure' ? typedBeforeExcel(cell, 'number') : undefined;
    if (typed) findings.note('Числа, которые Excel превратил в даты, восстановлены: например, «июн.36» — это 36,6.');
    const { text, problem } = ownPartOf(typed ?? cell);
    const { amounts, isUnclear, hasOtherNumber } = readAmounts(text, quantities, heading.units);
    if (hasOtherNumber)
      findings.note('Числа, записанные рядом с другими словами, например «капотен 25», не загружаются.');
    const pressures = amounts.filter(({ quantity }) => quantity === 'pressure');
    // «120/80 130/85» under «Утро Вечер».
    if (heading.periods.length > 1 && pressures.length === heading.periods.length) {
      let at = -1;
      for (const amount of amounts)
        amount.time ??= { period: heading.periods[(at += amount.low === undefined ? 0 : 1)] };
    }
    return {
      // Scales and watches write 0 for what they did not measure.
      amounts: amounts.filter(({ value }) => value !== 0),
      isUnclear: isUnclear || (amounts.length === 0 && quantities.length > 0 && /\d|^#/.test(text)),
      problem,
    };
  });
  const cells = new Set(rows.map((row) => cellAt(row, index)));
  const convert = converterFor(
    series,
    [...cells].flatMap((cell) => contentOf(cell).amounts),
    findings,
  );
  return { series, contentOf, convert };
}

type CellReader = ReturnType<typeof cellReader>;

function fieldsOf(amount: Amount, { convert }: CellReader): ReadingValues {
  const value = convert(amount, amount.value);
  const low = amount.low === undefined ? {} : { low: convert(amount, amount.low) };
  return { [QUANTITIES[amount.quantity].field]: value, ...low };
}

function metricOf({ quantity }: Amount, { heading }: Series): TrackerId {
  const { metric } = QUANTITIES[quantity];
  return metric === 'accurate-pressure' && heading.marks.has('dynamic') ? 'pressure' : metric;
}

/** The upper and the lower pressure, a weight and a height, steps and minutes make one reading. */
function join(entry: Entry, ofRow: Entry[]): void {
  const isAtOnce = ({ time }: Entry) => time.period === entry.time.period && time.clock === entry.time.clock;
  const halves = ofRow.filter(
    ({ metric, fields }) => metric === entry.metric && Object.keys(entry.fields).every((name) => !(name in fields)),
  );
  const other = halves.find(isAtOnce) ?? (entry.metric === 'weight' ? halves[0] : undefined);
  if (!other) ofRow.push(entry);
  else
    Object.assign(other, entry.fields.value === undefined ? {} : entry, {
      fields: { ...other.fields, ...entry.fields },
    });
}

export function readBlock(block: Block, columns: Column[], { entries, dates }: Harvest, findings: Findings): void {
  const { rows, sheet } = block;
  const all = seriesOf(columns);
  const ownerOf = ownerReader(columns);
  const accounted = new Set(rows.filter(({ isCounted }) => isCounted));
  function skip(row: BodyRow, reason: string) {
    findings.skip(reason, { sheet: sheet.name, row: row.number });
    accounted.add(row);
  }

  for (const date of new Set(all.map((series) => series.date))) {
    const readers = all.filter((series) => series.date === date).map((series) => cellReader(series, rows, findings));
    const timesOf = rowTimeReader(rows, columns, date, dates, findings);
    for (const row of rows) {
      const [timeOf, owner] = [timesOf(row), ownerOf(row)];
      const ofRow: Entry[] = [];
      for (const reader of readers) {
        const { series } = reader;
        const cell = cellAt(row, series.index);
        if (!cell) continue;
        const { amounts, isUnclear, problem } = reader.contentOf(cell);
        if (problem) skip(row, problem);
        if (amounts.length === 0 && !isUnclear) continue;
        const when = row.problem ?? (typeof timeOf === 'string' ? timeOf : timeOf(series));
        if (typeof when === 'string') {
          skip(row, when);
          continue;
        }
        if (isUnclear) skip(row, `Не удалось прочитать число в столбце ${series.name}`);
        for (const amount of amounts) {
          if (amount.isAssumed) findings.note('Число сразу после давления прочитано как пульс.');
          const time = timeOfAmount(when.time, series, amount.time);
          const [metric, fields] = [metricOf(amount, series), fieldsOf(amount, reader)];
          join({ sheet: sheet.name, row: row.number, metric, fields, day: when.day, time, owner }, ofRow);
        }
      }
      entries.push(...ofRow);
      if (ofRow.length > 0) accounted.add(row);
    }
  }
  for (const [at, row] of rows.entries()) {
    const next = rows[at + 1];
    const isDateOfNext =
      row.cells.filter(Boolean).length === 1 &&
      next &&
      all.some(({ date }) => cellAt(row, date.index) && !cellAt(next, date.index));
    if (!accounted.has(row) && !isDateOfNext) skip(row, 'В строке нет измерений');
  }
}
