export * from './files/index.ts';
export * from './health/index.ts';
export * from './input/index.ts';
export {
  formatAppointment,
  formatDate,
  formatDateTime,
  formatDayMonth,
  formatDuration,
  formatMoscowOffset,
  formatRelativeDay,
  formatWeekday,
} from './time/date-wording.ts';
export {
  addDays,
  dateParts,
  daysBetween,
  isPlainDate,
  utcDateOf,
  utcMidnightOf,
  weekdayOf,
  type PlainDate,
} from './time/plain-date.ts';
export { dateInZone, instantInZone, MOSCOW_ZONE, offsetMinutesAt, timeInZone, type Instant } from './time/zones.ts';
export { formatCount, formatNumber, NBSP, pluralForm, type PluralForms } from './wording/numbers.ts';
export { capitalize } from './wording/text.ts';
