import type { Instant } from '../time/zones.ts';

export interface CalendarEvent {
  /** The same for one appointment, so that a second import does not add a second entry. */
  uid: string;
  title: string;
  description: string;
  url: string;
  startsAt: Instant;
  endsAt: Instant;
}

const MAX_LINE_BYTES = 75;

const utcTime = (instant: Instant) => new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '');

const escaped = (text: string) => text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');

const utf8Length = (character: string) =>
  1 + [0x80, 0x800, 0x10000].filter((limit) => (character.codePointAt(0) ?? 0) >= limit).length;

/** The limit is in bytes, of which a Russian letter takes two, and no letter may be split. */
function folded(line: string): string {
  let [text, bytes] = ['', 0];
  for (const character of line) {
    if (bytes + utf8Length(character) > MAX_LINE_BYTES) [text, bytes] = [`${text}\r\n `, 1];
    text += character;
    bytes += utf8Length(character);
  }
  return text;
}

/** An iCalendar file (RFC 5545) with a reminder. Times are in UTC, so every calendar shows them on its own clock. */
export function toCalendarFile(event: CalendarEvent, now: Instant): string {
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//medcabinet//RU',
    'BEGIN:VEVENT',
    `UID:${escaped(event.uid)}`,
    `DTSTAMP:${utcTime(now)}`,
    `DTSTART:${utcTime(event.startsAt)}`,
    `DTEND:${utcTime(event.endsAt)}`,
    `SUMMARY:${escaped(event.title)}`,
    `DESCRIPTION:${escaped(event.description)}`,
    `URL:${event.url}`,
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    `DESCRIPTION:${escaped(event.title)}`,
    'TRIGGER:-PT15M',
    'END:VALARM',
    'END:VEVENT',
    'END:VCALENDAR',
  ]
    .map((line) => `${folded(line)}\r\n`)
    .join('');
}
