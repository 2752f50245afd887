export { loadSchedule, saveSchedule } from './calls.ts';
