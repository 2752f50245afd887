export type { BookingContext, BookingEvent } from './booking/booking-context.ts';
export { createBookingMachine, type BookingSnapshot } from './booking/booking-machine.ts';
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
  createCodeConfirmationMachine,
  type CodeConfirmationSnapshot,
} from './code-confirmation/code-confirmation-machine.ts';
export type { CodeConfirmationEvent, CodeConfirmationServices } from './code-confirmation/code-confirmation-setup.ts';
export { createLoginMachine, type LoginSnapshot } from './login/login-machine.ts';
export type {
  LoginEvent,
  LoginMethod,
  LoginOptions,
  LoginOutput,
  LoginProgress,
  LoginServices,
} from './login/login-setup.ts';
export {
  createRescheduleMachine,
  type RescheduleEvent,
  type RescheduleServices,
  type RescheduleSnapshot,
} from './reschedule/reschedule-machine.ts';
export { createRestoreMachine, type RestoreSnapshot } from './restore/restore-machine.ts';
export type { RestoreEvent, RestoreOutput, RestoreServices } from './restore/restore-setup.ts';
export { createTimeChoiceMachine, type TimeChoiceSnapshot } from './time-choice/time-choice-machine.ts';
export type {
  Appointment,
  TimeChoiceEvent,
  TimeChoiceOutput,
  TimeChoiceServices,
} from './time-choice/time-choice-setup.ts';
