export * from './code-confirmation/index.ts';
export * from './contact-change/index.ts';
export * from './cough-recording/index.ts';
export * from './device-reading/index.ts';
export * from './diary-import/index.ts';
export * from './login/index.ts';
export * from './purchase/index.ts';
export * from './questionnaire/index.ts';
export * from './reading-entry/index.ts';
export * from './registration/index.ts';
export * from './restore/index.ts';
export {
  createSurveyMachine,
  type SurveyEvent,
  type SurveyProgress,
  type SurveyServices,
  type SurveySnapshot,
} from './survey/survey-machine.ts';
export type { BookingContext, BookingEvent } from './booking/booking-context.ts';
export { createBookingMachine, type BookingSnapshot } from './booking/booking-machine.ts';
export { keptBooking, type KeptBooking } from './booking/kept-booking.ts';
export type { BookingServices, BookingStart } from './booking/booking-services.ts';
export {
  createClientCareMachine,
  type ClientCareEvent,
  type ClientCareOutput,
  type ClientCareServices,
  type ClientCareSnapshot,
} from './chat-prompts/client-care-machine.ts';
export {
  createMissedCallMachine,
  type MissedCallEvent,
  type MissedCallServices,
  type MissedCallSnapshot,
} from './chat-prompts/missed-call-machine.ts';
export {
  createSelectTimeslotMachine,
  type SelectTimeslotEvent,
  type SelectTimeslotSnapshot,
} from './chat-prompts/select-timeslot-machine.ts';
export {
  createRescheduleMachine,
  type RescheduleEvent,
  type RescheduleServices,
  type RescheduleSnapshot,
} from './reschedule/reschedule-machine.ts';
export { createTimeChoiceMachine, type TimeChoiceSnapshot } from './time-choice/time-choice-machine.ts';
export type {
  Appointment,
  TimeChoiceEvent,
  TimeChoiceOutput,
  TimeChoiceServices,
} from './time-choice/time-choice-setup.ts';
export * from './call/index.ts';
export {
  createAccountDeletionMachine,
  type AccountDeletionEvent,
  type AccountDeletionServices,
  type AccountDeletionSnapshot,
} from './account-deletion/account-deletion-machine.ts';
export {
  createStaffSignInMachine,
  type StaffSignInEvent,
  type StaffSignInServices,
  type StaffSignInSnapshot,
} from './staff-sign-in/staff-sign-in-machine.ts';
