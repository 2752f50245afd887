import { formatRelativeDay } from '../time/date-wording.ts';
import { dateInZone, timeInZone, type Instant } from '../time/zones.ts';

/** A browser that is signed in to the account. */
export interface Device {
  id: number;
  kind: 'mobile' | 'computer' | 'unknown';
  /** In Russian: «Телефон на Android». */
  name: string;
  browser?: string;
  isCurrent: boolean;
  signedInAt: Instant;
  lastUsedAt: Instant;
}

/** `вчера в 18:05`, `3 марта в 09:30` */
export function formatMoment(moment: Instant, now: Instant, timeZone: string): string {
  const day = formatRelativeDay(dateInZone(moment, timeZone), dateInZone(now, timeZone));
  return `${day} в\u00a0${timeInZone(moment, timeZone)}`;
}
