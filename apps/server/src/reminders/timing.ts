const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

export const DAY_MS = 24 * HOUR_MS;

/** Each is sent between two moments before the appointment, or not at all. */
export const APPOINTMENT_REMINDERS = [
  { name: 'day', fromMs: DAY_MS, untilMs: 3 * HOUR_MS, urgency: 'canWait' },
  { name: 'hour', fromMs: HOUR_MS, untilMs: 0, urgency: 'now' },
] as const;

/** A later reminder could lead to a dose too close to the next. */
export const DOSE_LIFETIME_MS = 30 * MINUTE_MS;

/** Time for a patient who is in the chat to read the message. */
export const MESSAGE_DELAY_MS = 5 * MINUTE_MS;

/** Time for the other files of an upload to be read. */
export const RESULT_DELAY_MS = 2 * MINUTE_MS;

/** Outlasts a day at the cap and the quiet night after it. */
export const NEWS_LIFETIME_MS = 36 * HOUR_MS;

/** After the first refusal, the second, and so on. */
export const RETRY_DELAYS_MS = [1, 2, 5, 15, 60, 180, 360].map((minutes) => minutes * MINUTE_MS);
