export { sendAppeal } from './calls.ts';
