import { extentOf, formatDuration, formatNumber } from '@medcabinet/domain';
import { ValueTable } from '../widget/ValueTable.tsx';
import { formatLevel, type EcgRecord } from './ecg-record.ts';

const UNCALIBRATED_ROW_SAMPLES = 100;

/** One row to a second: a row to a sample would be too long for anyone to read. */
export function EcgTable({ record: { samples, paper } }: { record: EcgRecord }) {
  const perRow = Math.max(1, paper.scale?.sampleRate ?? UNCALIBRATED_ROW_SAMPLES);
  const rows = Array.from({ length: Math.ceil(samples.length / perRow) }, (_, row) => row);
  const level = (end: 0 | 1) => (row: number) => {
    const extent = extentOf(samples.slice(Math.round(row * perRow), Math.round((row + 1) * perRow)));
    return extent ? formatLevel(extent[end], paper) : '—';
  };
  const place = paper.scale
    ? { title: 'Время', cell: formatDuration }
    : { title: 'С отсчёта', cell: (row: number) => formatNumber(row * perRow + 1) };
  const columns = [
    place,
    { title: 'Минимум', cell: level(0), isNumeric: true },
    { title: 'Максимум', cell: level(1), isNumeric: true },
  ];
  return <ValueTable caption="Размах сигнала ЭКГ по отрезкам записи" columns={columns} rows={rows} />;
}
