export {
  DAILY_NOTICES,
  DEFAULT_REMINDERS,
  endOfQuiet,
  REMINDER_CHANNELS,
  REMINDER_TOPICS,
  type ReminderChannel,
  type ReminderSettings,
  type ReminderTopic,
} from './settings.ts';
