export { createLoginMachine, type LoginSnapshot } from './login-machine.ts';
export type {
  LoginEvent,
  LoginMethod,
  LoginOptions,
  LoginOutput,
  LoginProgress,
  LoginServices,
} from './login-setup.ts';
