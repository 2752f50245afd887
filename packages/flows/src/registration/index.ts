export {
  createCompletionMachine,
  type CompletionEvent,
  type CompletionServices,
  type CompletionSnapshot,
} from './completion-machine.ts';
export {
  createRegistrationMachine,
  type RegistrationEvent,
  type RegistrationOutput,
  type RegistrationSnapshot,
} from './registration-machine.ts';
