import { MOSCOW_ZONE } from '@medcabinet/domain';
import { remembered } from '../remembered.ts';
import { plainWords, termsIn } from './terms.ts';
import type { Period } from './vocabulary.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** An IANA name, or minutes east of Greenwich. */
export type Zone = string | number;

export interface WrittenTime {
  /** Milliseconds since midnight. */
  clock?: number;
  period?: Period;
  zone?: Zone;
  /** It follows a value in its cell, and so may be part of a remark. */
  isAfterValue?: boolean;
}

const MOSCOW_OFFSET = 180;
const OFFSET = /^(utc|gmt|z|мск|msk)? ?(?:([+-]) ?(\d{1,2})(?::?(\d\d))?)?$/i;

export const parseZone = remembered((text): Zone | undefined => {
  const [whole, base = '', sign, hours = 0, minutes = 0] = OFFSET.exec(text) ?? [];
  const isMoscow = /мск|msk/i.test(base);
  if (isMoscow && !sign) return MOSCOW_ZONE;
  if (whole) {
    const offset = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
    return Number(hours) > 14 ? undefined : offset + (isMoscow ? MOSCOW_OFFSET : 0);
  }
  try {
    // Abbreviations such as IST name several zones.
    return text.includes('/')
      ? new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone
      : undefined;
  } catch {
    return undefined;
  }
});

/** A bare minus is an offset only after seconds or a space: 8:00-09:00 is a span. */
const TRAILING_ZONE =
  /(?:(?<![a-zа-я])(?:utc|gmt|мск|msk)(?: ?[+-] ?\d{1,2}(?::?\d\d)?)?|(?<=\d)z|\+\d\d(?::?\d\d)?|(?<=:\d\d:\d\d(?:\.\d+)? ?)-\d\d(?::?\d\d)?|(?<=\d )-\d\d:?\d\d|[a-z]+\/[a-z_/]+)(?=\)?$)/i;

export const zoneIn = (text: string) => parseZone(TRAILING_ZONE.exec(text)?.[0] ?? '');

const CLOCK =
  /(?<!\d)(\d{1,2})(?:(?: ?[:.,;-] ?| ?(?:ч|час[а-я]*|h)\.? ?| )(\d\d)(?:[:.-](\d\d)(?:[.,](\d{1,9}))?)?|[.,]([0-5])|(\d\d))?(?!\d)/;

export const periodIn = (text: string): Period | undefined =>
  termsIn(text).find(({ period }) => period)?.period ??
  ({ у: 'morning', д: 'afternoon', день: 'afternoon', day: 'afternoon', в: 'evening' } as const)[
    text.toLowerCase().replace(/[^\p{L}]/gu, '') as 'у'
  ];

/** «8 вечера» is 20:00. */
export function clockInPeriod(clock: number, period: Period | undefined): number {
  const hour = Math.floor(clock / HOUR_MS);
  const isAfterNoon =
    (period === 'afternoon' && hour >= 1 && hour <= 6) ||
    (period === 'evening' && hour >= 4 && hour <= 11) ||
    (period === 'night' && hour >= 9 && hour <= 11);
  if (isAfterNoon) return clock + 12 * HOUR_MS;
  return period === 'night' && hour === 12 ? clock - 12 * HOUR_MS : clock;
}

/** By a cell that says only AM or PM. */
export function clockInHalf(clock: number, cell: string): number {
  const half = /^([ap])\.? ?m\.?$/i.exec(cell)?.[1]?.toLowerCase();
  if (!half || clock >= 13 * HOUR_MS) return clock;
  return (clock % (12 * HOUR_MS)) + (half === 'p' ? 12 * HOUR_MS : 0);
}

function clockOf([, hours, minutes, seconds = '0', fraction = '0', tens, joined]: RegExpExecArray, words: string) {
  // A spreadsheet keeps 8,30 as the number 8,3.
  const minute = Number(minutes ?? joined ?? `${tens ?? 0}0`);
  const half = /(?<![a-z])([ap])\.? ?m(?![a-z])/.exec(words)?.[1];
  const hour = half && Number(hours) <= 12 ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const clock = hour * HOUR_MS + minute * MINUTE_MS + Math.round(Number(`${seconds}.${fraction.slice(0, 3)}`) * 1000);
  if (minute > 59 || Number(seconds) > 59 || clock > DAY_MS) return undefined;
  return half ? clock : clockInPeriod(clock, periodIn(words));
}

/** A clock, a part of the day, both, or neither if it has only other words. Nothing for digits that are no time. */
export const parseTime = remembered((written): WrittenTime | undefined => {
  // The share of a day, as a spreadsheet keeps a time.
  if (/^0[.,]\d{3,}$/.test(written)) return { clock: Math.round(Number(written.replace(',', '.')) * 86_400) * 1000 };
  const zone = zoneIn(written);
  const text = plainWords(zone === undefined ? written : written.replace(TRAILING_ZONE, ''))
    .replace(/(?<=\d[:.]\d\d) ?- ?\d{1,2}[:.]\d\d/, '')
    .replace(/(?:через|за) \d+ ?(?:мин|час|ч)\p{L}*/u, '');
  const match = CLOCK.exec(text);
  if (!match) return /\d/.test(text) ? undefined : { period: periodIn(text), zone };
  const words = text.replace(CLOCK, ' ');
  const clock = clockOf(match, words);
  // A zone that is not known must not pass for a remark.
  const hasOtherZone = /\d (?![AP]M)[A-Z]{2,4}T$/.test(written) && zone === undefined;
  return clock === undefined || /\d/.test(words) || hasOtherZone ? undefined : { clock, zone };
});
