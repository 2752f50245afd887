export { registerByCode, requestRegistrationCode } from './calls.ts';
export { finishRegistration } from './finish.ts';
