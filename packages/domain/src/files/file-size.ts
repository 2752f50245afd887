import { formatNumber, NBSP } from '../wording/numbers.ts';

export const MEGABYTE = 2 ** 20;

const UNITS = ['Б', 'КБ', 'МБ', 'ГБ'];

/** `84 КБ`, `1,5 МБ`. Rounded up, so that a file just over a limit never reads the same as the limit. */
export function formatFileSize(bytes: number): string {
  if (!Number.isFinite(bytes) || bytes < 0) return '—';
  const inUnit = (power: number) => {
    const steps = power < 2 ? 1 : 10;
    return Math.ceil((bytes / 1024 ** power) * steps) / steps;
  };
  const power = [0, 1, 2].find((candidate) => inUnit(candidate) < 1024) ?? 3;
  return `${formatNumber(inUnit(power))}${NBSP}${UNITS[power]}`;
}
