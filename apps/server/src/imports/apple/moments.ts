const MINUTE = 60_000;

/** `2024-01-15 08:05:00 +0300`. A phone that is set to a 12-hour clock adds AM or PM, in its own language. */
const MOMENT =
  /^(\d{4})-(\d\d)-(\d\d)[ T](\d\d?)[:.]([0-5]\d)[:.]([0-5]\d)(?:\.\d+)?\s?(?:(a\.?\s?m\.?|дп)|(p\.?\s?m\.?|пп))?\s?(?:Z|([+−-])([01]\d):?([0-5]\d))$/i;

export interface Moment {
  at: number;
  /** What the phone's clock was ahead of UTC, in milliseconds. */
  offset: number;
}

export function readMoment(text = ''): Moment | undefined {
  const found = MOMENT.exec(text.trim());
  if (!found) return undefined;
  const [, year, month, day, hour, minute, second, am, pm, sign, offsetHours = 0, offsetMinutes = 0] = found;
  const hours = am || pm ? (Number(hour) % 12) + (pm ? 12 : 0) : Number(hour);
  const clock = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day), hours, Number(minute), Number(second)));
  if (clock.getUTCFullYear() !== Number(year) || clock.getUTCDate() !== Number(day)) return undefined;
  const offset = (sign === '+' ? 1 : -1) * (Number(offsetHours) * 60 + Number(offsetMinutes)) * MINUTE;
  return { at: clock.getTime() - offset, offset };
}
