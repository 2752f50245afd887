export type { BookingContext, BookingEvent, BookingServices } from './booking/booking-context.ts';
export { createBookingMachine, type BookingSnapshot } from './booking/booking-machine.ts';
export {
  createCodeConfirmationMachine,
  type CodeConfirmationEvent,
  type CodeConfirmationServices,
  type CodeConfirmationSnapshot,
} from './code-confirmation/code-confirmation-machine.ts';
export {
  createLoginMachine,
  type LoginEvent,
  type LoginMethod,
  type LoginServices,
  type LoginSnapshot,
} from './login/login-machine.ts';
