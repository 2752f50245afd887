import { invalid } from './refusal.ts';

/** One spelling for each zone, because a formatter is kept for every name that is used. */
export function canonicalZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw invalid({ timeZone: 'Неизвестный часовой пояс' });
  }
}
