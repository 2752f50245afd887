export const PULSE_ZONES = [
  { label: 'Разминка', fromPercent: 50, toPercent: 60 },
  { label: 'Сжигание жира', fromPercent: 60, toPercent: 70 },
  { label: 'Аэробная', fromPercent: 70, toPercent: 80 },
  { label: 'Анаэробная', fromPercent: 80, toPercent: 90 },
  { label: 'Максимальная', fromPercent: 90, toPercent: 100 },
] as const;

export const PULSE_TABLE_AGES = [20, 25, 30, 35, 40, 45, 50, 55, 60, 70] as const;

/** Beats a minute at a share of the maximum, which is 220 − age. */
export function pulseAtLoad(age: number, percent: number): number {
  return Math.round(((220 - Math.floor(age)) * percent) / 100);
}

/** Midway between two rows the older one wins, because its limits are the gentler. */
export function nearestPulseTableAge(age: number): number {
  return PULSE_TABLE_AGES.reduce((best, each) => (Math.abs(each - age) <= Math.abs(best - age) ? each : best));
}
