export * from './chat/index.ts';
export * from './diary/index.ts';
export * from './legal/index.ts';
export * from './nostradamus/index.ts';
export * from './questions/index.ts';
export * from './reminders/index.ts';
export * from './reschedule/index.ts';
export * from './schedule/index.ts';
export * from './staff/index.ts';
export * from './studies/index.ts';
export * from './summary/index.ts';
export * from './surveys/index.ts';
export * from './tasks/index.ts';
export * from './video/index.ts';
export * from './x-ray/index.ts';
export * from './analyses/index.ts';
export * from './cards/index.ts';
export * from './devices/index.ts';
export * from './family/index.ts';
export * from './assistant/index.ts';
export * from './handbook/index.ts';
export * from './thesaurus/index.ts';
export * from './observers/index.ts';
export * from './payments/index.ts';
export * from './people/index.ts';
export type { Popup } from './popups/popup.ts';
export * from './security/index.ts';
export * from './tariffs/index.ts';
export * from './ecg/index.ts';
export * from './lab/index.ts';
export * from './trackers/index.ts';
export * from './files/index.ts';
export * from './medical-card/index.ts';
export * from './health/index.ts';
export * from './input/index.ts';
export * from './womens-calendar/index.ts';
export * from './medicines/index.ts';
export {
  formatAppointment,
  formatDate,
  formatDateTime,
  formatDayMonth,
  formatDuration,
  formatMonth,
  formatMoscowOffset,
  formatRelativeDay,
  formatWeekday,
  withLocalTimes,
} from './time/date-wording.ts';
export { maintenanceNotice, type MaintenanceWindow } from './time/maintenance.ts';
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
export {
  dateTimeHalves,
  dateTimeIn,
  filesIn,
  formatClock,
  toDateTimeAnswer,
  toFilesAnswer,
  type MoscowDateTime,
} from './booking/answer-values.ts';
export { toCalendarFile, toDailyCalendarFile } from './booking/calendar-file.ts';
export { BOOKING_HORIZON_DAYS, soonestSlot, type BookingDay, type Slot } from './booking/availability.ts';
export { answerProblems, answersToSend, formatAnswers, type Answers, type FormField } from './booking/booking-form.ts';
export type { BookingRequest } from './booking/booking-request.ts';
export {
  canCompleteSteps,
  fieldsOf,
  priceIn,
  questionsIn,
  type BookingStep,
  type TimeSource,
  type Topic,
} from './booking/booking-step.ts';
export { formatAge, formatRelative, namePatientIn, type Relative } from './booking/patient.ts';
export { amountDue, formatPrice, type Bill, type Kopecks, type PaymentStatus } from './booking/payment.ts';
export type { SpecialistDetails } from './booking/specialist-details.ts';
export { failureMessages, reasonMessages, type FailureKind, type FailureReason } from './failure/catalogue.ts';
export { createFailure, FailureError, failureOf, isInconclusive, type Failure } from './failure/failure.ts';
export * from './imports/index.ts';
export * from './report/index.ts';
export * from './privacy/index.ts';
export * from './exports/index.ts';
export { SECOND_FACTOR_CODE_LENGTH, type StaffChallenge } from './second-factor/staff-challenge.ts';
