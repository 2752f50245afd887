import { answerDays, instantInZone, MOSCOW_ZONE, type Instant, type PlainDate } from '@medcabinet/domain';

/** Every hour, since support works round the clock and Moscow's night is the Far East's morning. */
export function answerTimes(moscowDay: PlainDate, now: Instant): Instant[] {
  if (!answerDays(now).includes(moscowDay)) return [];
  const hours = Array.from({ length: 24 }, (_, hour) => instantInZone(moscowDay, hour * 60, MOSCOW_ZONE));
  return hours.filter((instant) => instant > now);
}
