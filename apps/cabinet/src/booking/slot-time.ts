import { capitalize, dateInZone, formatAppointment, formatWeekday, type Instant } from '@medcabinet/domain';

/** `Среда, 10 марта, 17:30 МСК` */
export const formatSlotTime = (startsAt: Instant, timeZone: string) =>
  `${capitalize(formatWeekday(dateInZone(startsAt, timeZone)))}, ${formatAppointment(startsAt, timeZone)}`;
