import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAppointment, withLocalTimes } from './date-wording.ts';
import { MOSCOW_ZONE } from './zones.ts';

const NEW_YEARS_EVE = Date.parse('2027-12-31T09:00:00Z');

test('a Moscow time in a text reads as it would have been written for the reader, across the new year too', () => {
  const zones = fc.constantFrom(MOSCOW_ZONE, 'Asia/Vladivostok', 'Europe/Kaliningrad', 'America/New_York');
  fc.assert(
    fc.property(fc.integer({ min: -5000, max: 5000 }), zones, (halfHours, zone) => {
      const at = NEW_YEARS_EVE + halfHours * 1_800_000;
      const text = (each) =>
        `Перенесена на ${formatAppointment(at, each)}. Было: ${formatAppointment(NEW_YEARS_EVE, each)}.`;
      expect(withLocalTimes(text(MOSCOW_ZONE), NEW_YEARS_EVE, zone)).toBe(text(zone));
    }),
  );
});

test.each(['31 февраля, 10:00 МСК', '5 мая, 25:00 МСК', '5 мая, 10:00', '125 мая, 10:00 МСК'])(
  '«%s» stays as it is',
  (text) => {
    expect(withLocalTimes(text, NEW_YEARS_EVE, 'Asia/Vladivostok')).toBe(text);
  },
);
