import { BOOKING_HORIZON_DAYS } from '../booking/availability.ts';
import type { CardId } from '../cards/card.ts';
import { addDays, type PlainDate } from '../time/plain-date.ts';
import { dateInZone, MOSCOW_ZONE, type Instant } from '../time/zones.ts';
import type { Inquiry } from './inquiry.ts';

export interface Question extends Inquiry {
  cardId: CardId;
  /** When the patient would like the answer or the call. It reserves nobody's time. */
  answerAt: Instant;
}

export interface AnswerTime {
  startsAt: Instant;
  isEnabled: boolean;
}

export const ANSWER_TIME_GONE = 'Это время уже недоступно. Выберите другое';

/** Moscow's days, whatever the date is where the patient lives. */
export function answerDays(now: Instant): PlainDate[] {
  const today = dateInZone(now, MOSCOW_ZONE);
  return Array.from({ length: BOOKING_HORIZON_DAYS + 1 }, (_, offset) => addDays(today, offset));
}
