import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { READING_SOURCES, TRACKERS, valueProblems } from '@medcabinet/domain';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readTableOf } from '../../testing/read-table.ts';
import { writeCsv } from './write-csv.ts';

const NOW = Date.UTC(2026, 5, 1);

const zone = fc.constantFrom(
  'Europe/Moscow',
  'Europe/Berlin',
  'America/St_Johns',
  'Asia/Kathmandu',
  'Pacific/Apia',
  'UTC',
);

/** Hours that Moscow, Berlin and St John's skipped or went through twice. */
const CLOCK_CHANGES = ['2014-10-25T22:00Z', '2024-03-31T01:00Z', '2024-10-27T01:00Z', '2024-11-03T04:30Z'].map(
  Date.parse,
);

const instant = fc.oneof(
  fc.integer({ min: Date.UTC(1970, 0, 2), max: NOW }),
  fc
    .tuple(fc.constantFrom(...CLOCK_CHANGES), fc.integer({ min: -4, max: 4 }))
    .map(([at, step]) => at + step * 1_800_000),
);

function valuesOf(tracker) {
  const numbers = tracker.fields.map(({ name, possible: [least, greatest], fractionDigits }) => {
    const scale = 10 ** fractionDigits;
    return [name, fc.integer({ min: least * scale, max: greatest * scale }).map((count) => count / scale)];
  });
  const requiredKeys = tracker.fields.filter(({ isOptional }) => !isOptional).map(({ name }) => name);
  return fc
    .record(Object.fromEntries(numbers), { requiredKeys, noNullPrototype: true })
    .filter((values) => Object.keys(valueProblems(tracker, values)).length === 0);
}

const reading = fc.oneof(
  ...TRACKERS.map((tracker) =>
    fc.record({
      metric: fc.constant(tracker.id),
      at: instant,
      fields: valuesOf(tracker),
      source: fc.constantFrom(...READING_SOURCES),
    }),
  ),
);

const diary = fc
  .array(fc.tuple(reading, fc.boolean()), { minLength: 1, maxLength: 30 })
  .map((pairs) => pairs.flatMap(([each, isTwice]) => (isTwice ? [each, each] : [each])));

const name = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom('=1+1', 'Макс', 'Дата', 'Анна "Аня"; Ли', 'Итого'),
);

it('export then import is the identity, in any two zones and with no question', async () => {
  await fc.assert(
    fc.asyncProperty(diary, zone, zone, name, async (readings, timeZone, otherZone, personName) => {
      const csv = await text(writeCsv(readings, { timeZone, personName }));
      const { measurements, questions, skipped } = await readTableOf(csv, { timeZone: otherZone, now: NOW });
      expect({ measurements, questions, skipped }).toEqual({
        measurements: readings.map(({ metric, at, fields }) => ({ metric, at, fields })),
        questions: [],
        skipped: [],
      });
    }),
    { seed: 20_240_115, numRuns: 200 },
  );
});

it('writes for Russian Excel, and keeps a formula as text', async () => {
  const weighing = { metric: 'weight', at: Date.UTC(2024, 0, 15, 5, 5, 11), fields: { value: 72.5 }, source: 'manual' };
  const [header, row] = await Readable.from(
    writeCsv([weighing], { timeZone: 'Europe/Moscow', personName: '=1+1' }),
  ).toArray();
  expect(header).toMatch(/^\uFEFFДата;Время;Верхнее давление, .*;Пациент\r\n$/);
  expect(row).toBe("15.01.2024;08:05:11;;;;;;;;72,5;;;;;;;UTC+03:00;;Вручную;'=1+1\r\n");
});

it('reads a long export back in parts, and numbers its rows through', async () => {
  const readings = Array.from({ length: 10_000 }, (_, at) => ({
    metric: 'pulse',
    at: NOW - at * 60_000,
    fields: { value: 50 + (at % 90) },
  }));
  const csv = await text(writeCsv(readings, { timeZone: 'Europe/Berlin', personName: 'Я'.repeat(140) }));
  const { measurements, skipped } = await readTableOf(`${csv}вчера;08:00:00;120;80`, { now: NOW });
  expect(measurements).toEqual(readings);
  expect(skipped).toMatchObject([{ rows: [10_002] }]);
});
