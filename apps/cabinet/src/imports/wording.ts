import {
  dateInZone,
  formatCount,
  formatDate,
  formatNumber,
  shortenFileName,
  type ImportedMetric,
  type SkippedRows,
} from '@medcabinet/domain';

export const formatReadings = (count: number) => formatCount(count, ['измерение', 'измерения', 'измерений']);

export function formatDates({ from, to }: ImportedMetric, timeZone: string): string {
  return [...new Set([from, to].map((at) => formatDate(dateInZone(at, timeZone))))].join('\u00a0– ');
}

/** `Строки 5, 61, 112 и ещё 6`, or `9 записей` for a file without rows. */
export function formatSkipped({ count, rows }: SkippedRows): string {
  if (rows.length === 0) return formatCount(count, ['запись', 'записи', 'записей']);
  const rest = count > rows.length ? ` и ещё ${formatNumber(count - rows.length)}` : '';
  return `${rows.length === 1 ? 'Строка' : 'Строки'} ${rows.join(', ')}${rest}`;
}

export const formatFileName = (name: string) => shortenFileName(name, 48);
