export { loadProfile, saveProfile } from './calls.ts';
