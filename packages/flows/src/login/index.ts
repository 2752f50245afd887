export { createLoginMachine, loginStartOf, type LoginSnapshot } from './login-machine.ts';
export type { LoginEvent, LoginMethod, LoginOutput, LoginProgress, LoginServices, LoginStart } from './login-setup.ts';
