import {
  addDays,
  dateInZone,
  daysBetween,
  instantInZone,
  MOSCOW_ZONE,
  utcDateOf,
  type Instant,
  type PlainDate,
} from '@medcabinet/domain';
import { Refusal } from '../calls/refusal.ts';

const DAY_MS = 86_400_000;

/** The patient's calendar, as far as a request tells it. */
export interface PatientDays {
  today: PlainDate;
  startOf: (date: PlainDate) => Instant;
  dateOf: (instant: Instant) => PlainDate;
}

function inZone(timeZone: string, moment: Instant): PatientDays {
  const dateOf = (instant: Instant) => dateInZone(instant, timeZone);
  try {
    return { today: dateOf(moment), startOf: (date) => instantInZone(date, 0, timeZone), dateOf };
  } catch {
    throw new Refusal(422, { message: 'Неизвестный часовой пояс. Проверьте настройки времени на устройстве.' });
  }
}

/** Refuses a zone that does not exist. */
export const todayIn = (timeZone: string, now: Instant): PlainDate => inZone(timeZone, now).today;

function fromMidnight(midnight: Instant): PatientDays {
  const today = utcDateOf(midnight + DAY_MS / 2);
  return {
    today,
    startOf: (date) => midnight + daysBetween(today, date) * DAY_MS,
    dateOf: (instant) => addDays(today, Math.floor((instant - midnight) / DAY_MS)),
  };
}

export function patientDays(midnight: Instant | undefined, timeZone: string | undefined, now: Instant): PatientDays {
  return midnight === undefined || timeZone ? inZone(timeZone || MOSCOW_ZONE, midnight ?? now) : fromMidnight(midnight);
}
