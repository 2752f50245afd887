export { loadProfile } from './calls.ts';
