import { capitalize, dateParts, utcMidnightOf, type PlainDate } from '@medcabinet/domain';

function monthOf(date: PlainDate): string {
  return new Date(utcMidnightOf(date)).toLocaleString('ru-RU', { month: 'long', timeZone: 'UTC' });
}

/** `Март`, or `Март — апрель` for days on both sides of a month's end. */
export function formatMonthSpan(from: PlainDate, to: PlainDate): string {
  const isOneMonth = dateParts(from).month === dateParts(to).month;
  return capitalize(isOneMonth ? monthOf(from) : `${monthOf(from)} — ${monthOf(to)}`);
}
