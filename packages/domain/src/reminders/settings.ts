import { addDays } from '../time/plain-date.ts';
import { dateInZone, instantInZone, MOSCOW_ZONE, timeInZone, type Instant } from '../time/zones.ts';

export const REMINDER_TOPICS = ['appointment', 'dose', 'result', 'reply'] as const;
export const REMINDER_CHANNELS = ['sms', 'mail', 'off'] as const;

export type ReminderTopic = (typeof REMINDER_TOPICS)[number];
export type ReminderChannel = (typeof REMINDER_CHANNELS)[number];

export interface ReminderSettings extends Record<ReminderTopic, ReminderChannel> {
  timeZone: string;
  hasQuietHours: boolean;
  /** Whole hours on the patient's clock. They differ. */
  quietFrom: number;
  quietUntil: number;
}

/** Doses would be several messages every day, so they wait to be asked for. */
export const DEFAULT_REMINDERS: ReminderSettings = {
  appointment: 'sms',
  dose: 'off',
  result: 'sms',
  reply: 'sms',
  timeZone: MOSCOW_ZONE,
  hasQuietHours: true,
  quietFrom: 22,
  quietUntil: 8,
};

/** For an account in one of its own days. Doses have a share, so that they crowd out nothing else. */
export const DAILY_NOTICES = { all: 24, doses: 16 } as const;

/** When the quiet hours that hold now will end. Outside them, nothing. */
export function endOfQuiet(settings: ReminderSettings, now: Instant): Instant | undefined {
  const { hasQuietHours, quietFrom, quietUntil, timeZone } = settings;
  const hour = Number(timeInZone(now, timeZone).slice(0, 2));
  const hoursFromStart = (other: number) => (other - quietFrom + 24) % 24;
  if (!hasQuietHours || hoursFromStart(hour) >= hoursFromStart(quietUntil)) return undefined;
  return instantInZone(addDays(dateInZone(now, timeZone), hour < quietUntil ? 0 : 1), quietUntil * 60, timeZone);
}
