import {
  formatDate,
  offsetMinutesAt,
  TRACKERS,
  type ReadingField,
  type ReadingSource,
  type Tracker,
} from '@medcabinet/domain';
import { stringify, type Options } from 'csv-stringify/sync';
import type { Measurement } from '../../imports/measurements.ts';

export interface CsvReading extends Measurement {
  source?: ReadingSource;
}

export interface CsvOptions {
  /** In which dates and times are written. Each row states its offset. */
  timeZone: string;
  personName?: string;
}

/** Without it Excel reads the file as Windows-1251. */
const BYTE_ORDER_MARK = '\uFEFF';
const ROWS_IN_CHUNK = 500;
const RUSSIAN_EXCEL: Options = { delimiter: ';', record_delimiter: 'windows', escape_formulas: true };

/** Where a field's label makes sense only on its tracker's page. */
const TITLES: Record<string, string> = {
  'accurate-pressure.high': 'Верхнее давление',
  'accurate-pressure.low': 'Нижнее давление',
  'pressure.high': 'Верхнее динамическое давление',
  'pressure.low': 'Нижнее динамическое давление',
  'temperature.value': 'Температура тела',
  'water-balance.value': 'Вода',
};

const SOURCES: Record<ReadingSource, string> = { manual: 'Вручную', device: 'Прибор', import: 'Импорт' };

function titleOf(tracker: Tracker, { name, label, unit, unitForms }: ReadingField): string {
  const title = TITLES[`${tracker.id}.${name}`] ?? label;
  return unitForms ? title : `${title}, ${unit}`;
}

const COLUMNS = TRACKERS.flatMap((tracker) =>
  tracker.fields.map((field) => ({ metric: tracker.id, field: field.name, title: titleOf(tracker, field) })),
);

// Milliseconds stand apart, because Excel shows a time that has them without its hours.
const HEADER = [
  'Дата',
  'Время',
  ...COLUMNS.map(({ title }) => title),
  'Часовой пояс',
  'Миллисекунды',
  'Источник',
  'Пациент',
];

export const CSV_HEAD = BYTE_ORDER_MARK + stringify([HEADER], RUSSIAN_EXCEL);

function formatOffset(minutes: number): string {
  return `UTC${minutes < 0 ? '-' : '+'}${new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16)}`;
}

function rowOf({ metric, at, fields, source }: CsvReading, { timeZone, personName = '' }: CsvOptions): string[] {
  const offset = offsetMinutesAt(at, timeZone);
  const clock = new Date(at + offset * 60_000).toISOString();
  return [
    formatDate(clock.slice(0, 10)),
    clock.slice(11, 19),
    ...COLUMNS.map((column) => String((column.metric === metric ? fields[column.field] : '') ?? '').replace('.', ',')),
    formatOffset(offset),
    String(at % 1000 || ''),
    source ? SOURCES[source] : '',
    personName.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
  ];
}

/** A file for Russian Excel, a reading to a row, in chunks of text. `readTable` reads it back without loss. */
export async function* writeCsv(
  readings: AsyncIterable<CsvReading> | Iterable<CsvReading>,
  options: CsvOptions,
): AsyncGenerator<string> {
  yield CSV_HEAD;
  const rows: string[][] = [];
  for await (const reading of readings) {
    rows.push(rowOf(reading, options));
    if (rows.length === ROWS_IN_CHUNK) yield stringify(rows.splice(0), RUSSIAN_EXCEL);
  }
  if (rows.length > 0) yield stringify(rows, RUSSIAN_EXCEL);
}
