export {
  applyScheduleEdit,
  coversSlot,
  formatDayMinute,
  parseDayMinute,
  scheduleLimits,
  scheduleProblems,
  SLOT_MINUTES,
  type Schedule,
} from './schedule.ts';
