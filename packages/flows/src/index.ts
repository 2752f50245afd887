export type { BookingContext, BookingEvent, BookingServices } from './booking/booking-context.ts';
export { createBookingMachine, type BookingSnapshot } from './booking/booking-machine.ts';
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
export { createRestoreMachine, type RestoreSnapshot } from './restore/restore-machine.ts';
export type { RestoreEvent, RestoreOutput, RestoreServices } from './restore/restore-setup.ts';
