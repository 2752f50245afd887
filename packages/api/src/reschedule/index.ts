export { hasTaskTime, loadTaskDays, loadTaskSlots, mayReschedule, setTaskTime } from './calls.ts';
export { cancelOwnTask } from './cancel.ts';
