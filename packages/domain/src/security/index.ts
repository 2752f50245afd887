export { formatMoment, type Device } from './device.ts';
