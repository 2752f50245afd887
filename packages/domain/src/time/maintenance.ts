import { NBSP } from '../wording/numbers.ts';
import { formatAppointment, formatDayMonth } from './date-wording.ts';
import { dateInZone, MOSCOW_ZONE, offsetMinutesAt, timeInZone, type Instant } from './zones.ts';

export interface MaintenanceWindow {
  announceFrom: Instant;
  start: Instant;
  end: Instant;
}

function formatSpan({ start, end }: MaintenanceWindow, timeZone: string): string {
  const inZone = (zone: string) => {
    const dayOf = (instant: Instant) => formatDayMonth(dateInZone(instant, zone));
    const [from, to] = [timeInZone(start, zone), timeInZone(end, zone)];
    return dayOf(start) === dayOf(end)
      ? `${dayOf(start)} с ${from} до ${to}`
      : `с ${from} ${dayOf(start)} до ${to} ${dayOf(end)}`;
  };
  const moscow = `${inZone(MOSCOW_ZONE)}${NBSP}МСК`;
  const isMoscowTime = offsetMinutesAt(start, timeZone) === offsetMinutesAt(start, MOSCOW_ZONE);
  return isMoscowTime ? moscow : `${inZone(timeZone)} по вашему времени (${moscow})`;
}

/** What to tell a patient now: nothing before the announcement, and nothing from the window's end on. */
export function maintenanceNotice(window: MaintenanceWindow, now: Instant, timeZone: string) {
  if (now < window.announceFrom || now >= window.end) return undefined;
  return now < window.start
    ? { title: 'Плановые технические работы', text: `Кабинет может быть недоступен ${formatSpan(window, timeZone)}.` }
    : {
        title: 'Ведутся технические работы',
        text: `Возможны сбои. Планируем закончить ${formatAppointment(window.end, timeZone)}.`,
      };
}
