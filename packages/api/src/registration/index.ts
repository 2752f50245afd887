export { registerByCode, requestRegistrationCode } from './calls.ts';
