export { changeReminderSettings, loadReminderSettings } from './calls.ts';
