import { instantInZone, offsetMinutesAt, utcMidnightOf, type Instant, type PlainDate } from '@medcabinet/domain';
import type { Findings } from '../findings.ts';
import { remembered } from '../remembered.ts';
import { PERIODS } from '../words/vocabulary.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, type WrittenTime } from '../words/written-time.ts';

const NOON = 12;
const PERIOD_WORDS = { morning: '«утро»', afternoon: '«день»', evening: '«вечер»', night: '«ночь»' };

/** Turns a day and a written time into an instant, and notes what it had to assume. */
export function instantFinder(timeZone: string, findings: Findings) {
  // Asking a zone is slow, and on nearly every day it has one offset.
  const steadyOffset = remembered((key) => {
    const [date = '', zone = ''] = key.split(' ');
    const [before, after] = [-1, 2].map((days) => offsetMinutesAt(utcMidnightOf(date) + days * DAY_MS, zone));
    return before === after ? before : undefined;
  });

  function assumedClock({ period }: WrittenTime): number {
    const hour = period ? PERIODS[period].hour : NOON;
    findings.note(
      period
        ? `Где вместо времени написано ${PERIOD_WORDS[period]}, поставлено ${hour}:00.`
        : 'Где нет времени, поставлено 12:00.',
    );
    return hour * HOUR_MS;
  }

  return (date: PlainDate, time: WrittenTime): Instant => {
    const { clock = assumedClock(time), zone = timeZone } = time;
    if (time.zone === undefined) findings.note(`Время прочитано по вашему часовому поясу (${timeZone}).`);
    const wallClock = utcMidnightOf(date) + clock;
    const offset = typeof zone === 'number' ? zone : steadyOffset(`${date} ${zone}`);
    if (offset !== undefined) return wallClock - offset * MINUTE_MS;
    const at = instantInZone(date, Math.floor(clock / MINUTE_MS), String(zone)) + (clock % MINUTE_MS);
    const shown = (instant: Instant) => instant + offsetMinutesAt(instant, String(zone)) * MINUTE_MS;
    if (shown(at) !== wallClock) findings.note('Время, пропущенное при переводе часов, сдвинуто вперёд.');
    else if (shown(at + HOUR_MS) === wallClock)
      findings.note('Время, повторившееся при переводе часов, принято за первое из двух.');
    return at;
  };
}
