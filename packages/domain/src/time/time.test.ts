import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatAppointment, formatDuration, formatMoscowOffset, formatRelativeDay } from './date-wording.ts';
import { addDays, daysBetween, isPlainDate, weekdayOf } from './plain-date.ts';
import { dateInZone, instantInZone, timeInZone } from './zones.ts';

const plain = (text) => text.replaceAll('\u00a0', ' ');
const slot = Date.parse('2027-03-10T18:00:00+03:00');

describe('plain dates', () => {
  it('counts 30 days from 31 January without month arithmetic', () => {
    expect(addDays('2027-01-31', 30)).toBe('2027-03-02');
    expect(daysBetween('2028-02-28', '2028-03-01')).toBe(2);
  });

  it('starts the week on Monday', () => {
    expect([weekdayOf('2027-03-08'), weekdayOf('2027-03-14')]).toEqual([1, 7]);
  });

  it('refuses days that do not exist', () => {
    expect(['2027-02-29', '2027-13-01', '10.03.2027', '1958-03-15'].map(isPlainDate)).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });
});

describe('zones', () => {
  it('finds the instant that shows a given day and time in any zone', () => {
    const zones = fc.constantFrom('Europe/Moscow', 'Asia/Vladivostok', 'America/New_York', 'Asia/Kathmandu');
    fc.assert(
      fc.property(fc.integer({ min: 20e6, max: 35e6 }), zones, (minutes, zone) => {
        const [date, time] = [dateInZone(minutes * 60_000, zone), timeInZone(minutes * 60_000, zone)];
        const found = instantInZone(date, Number(time.slice(0, 2)) * 60 + Number(time.slice(3)), zone);
        expect([dateInZone(found, zone), timeInZone(found, zone)]).toEqual([date, time]);
      }),
    );
  });

  it('moves a time that daylight saving skips forward', () => {
    expect(timeInZone(instantInZone('2027-03-14', 150, 'America/New_York'), 'America/New_York')).toBe('03:30');
  });
});

describe('wording', () => {
  it('shows a Moscow evening slot as the next night in Vladivostok, with Moscow time beside it', () => {
    expect(plain(formatAppointment(slot, 'Asia/Vladivostok'))).toBe(
      '11 марта, 01:00 по вашему времени (10 марта, 18:00 МСК)',
    );
  });

  it('shows one time where the clocks agree', () => {
    expect(plain(formatAppointment(slot, 'Europe/Minsk'))).toBe('10 марта, 18:00 МСК');
  });

  it('names a zone by its distance from Moscow', () => {
    const zones = ['Europe/Moscow', 'Asia/Vladivostok', 'Europe/Kaliningrad', 'Asia/Kolkata'];
    expect(zones.map((zone) => formatMoscowOffset(slot, zone))).toEqual(['МСК', 'МСК+7', 'МСК−1', 'МСК+2:30']);
  });

  it('names near days and adds the year to far ones', () => {
    const days = ['2027-03-09', '2027-03-10', '2027-03-11', '2027-05-01', '2025-05-01'];
    expect(days.map((day) => plain(formatRelativeDay(day, '2027-03-10')))).toEqual([
      'вчера',
      'сегодня',
      'завтра',
      '1 мая',
      '1 мая 2025',
    ]);
  });

  it('writes durations as a clock does', () => {
    expect([0, 65, 300, 3725, -4].map(formatDuration)).toEqual(['0:00', '1:05', '5:00', '1:02:05', '0:00']);
  });
});

it.each([
  ['Europe/Berlin', '2027-03-27'],
  ['America/Santiago', '2027-04-03'],
  ['Australia/Lord_Howe', '2027-10-01'],
])('tells a run of instants as a clock in %s does, across its change after %s', (timeZone, date) => {
  const instants = Array.from({ length: 600 }, (_, index) => Date.parse(date) + index * 433_000);
  const clock = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  expect(instants.map((at) => `${dateInZone(at, timeZone)} ${timeInZone(at, timeZone)}`)).toEqual(
    instants.map((at) => clock.format(at)),
  );
});
