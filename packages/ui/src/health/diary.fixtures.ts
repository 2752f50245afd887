import { addDays, instantInZone, MOSCOW_ZONE, type ChartPeriod, type Metric } from '@medcabinet/domain';

export const today = '2027-03-10';
export const adult = { age: 52 };

export const day: ChartPeriod = { length: 'day', end: today };
export const week: ChartPeriod = { length: 'week', end: today };
export const month: ChartPeriod = { length: 'month', end: today };

export function moment(daysAgo: number, hour: number, minute = 0): number {
  return instantInZone(addDays(today, -daysAgo), hour * 60 + minute, MOSCOW_ZONE);
}

/** Looks irregular, from −1 to 1, and is the same on every run. */
function wobble(index: number): number {
  return (Math.sin(index * 1.7) + Math.sin(index * 0.61 + 1) + Math.sin(index * 2.9 + 2)) / 3;
}

function series<Point>(count: number, point: (index: number) => Point): Point[] {
  return Array.from({ length: count }, (_, index) => point(index));
}

const LAST_WEEK = [
  [126, 82],
  [124, 79],
  [127, 80],
  [136, 86],
  [144, 92],
  [128, 82],
  [132, 84],
] as const;

export const pressureDiary = [
  ...LAST_WEEK.map(([high, low], daysAgo) => ({ at: moment(daysAgo, 8, 5), high, low })),
  ...series(60, (index) => ({
    at: moment(index + 7, 8, 5),
    high: Math.round(126 + 13 * wobble(index)),
    low: Math.round(79 + 8 * wobble(index + 0.4)),
  })),
];

export const pulseDiary = series(480, (index) => ({
  at: moment(0, 11, 30) - index * 90 * 60_000,
  value: Math.round(74 + 13 * wobble(index)),
}));

export const oxygenDiary = series(31, (daysAgo) => ({
  at: moment(daysAgo, 8, 6),
  value: Math.round(97.4 + 2 * wobble(daysAgo)),
}));

export const weightDiary = series(60, (daysAgo) => ({
  at: moment(daysAgo, 7, 40),
  value: 71.4 + daysAgo * 0.11 + 0.3 * wobble(daysAgo),
}));

export const feverDiary = [36.8, 37.1, 37.6, 38.4, 38.9, 37.9, 36.6].map((value, daysAgo) => ({
  at: moment(daysAgo, 9),
  value,
}));

export const sleepPulseMetric: Metric = { name: 'Пульс во сне', unit: 'уд/мин', axis: [40, 100] };

export const sleepPulse = series(18, (index) => ({
  at: moment(1, 22, 45) + index * 30 * 60_000,
  value: Math.round(67 - 13 * Math.sin((index / 17) * Math.PI) + 3 * wobble(index)),
}));

/** A bracelet's month, a reading every 58 seconds, with one brief spike that folding must not lose. */
export function braceletMonth() {
  return series(45_000, (index) => ({
    at: moment(0, 11, 59) - index * 58_000,
    value:
      index === 20_000
        ? 187
        : Math.round(76 + 11 * Math.sin(index / 237) + 5 * Math.sin(index / 2100) + 9 * wobble(index)),
  }));
}
