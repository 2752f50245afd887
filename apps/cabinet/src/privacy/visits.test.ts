import { expect, test } from 'vitest';
import { visitsOf } from './visits.ts';

const firstAt = Date.parse('2027-03-10T13:00Z');
const look = { readerName: 'Елена Орлова', role: 'specialist', personName: 'Анна', firstAt };

test.each([
  [{}, {}, 1],
  [{}, { personName: 'Миша' }, 2],
  [{}, { readerName: 'Павел Громов' }, 2],
  [{}, { firstAt: firstAt + 3_600_000 }, 2],
  [{ readerName: undefined }, { readerName: undefined }, 2],
])('looks %j and %j make %i visits in Vladivostok', (one, other, count) => {
  const records = [one, other].map((changes) => ({ ...look, ...changes }));
  expect(visitsOf(records, 'Asia/Vladivostok')).toHaveLength(count);
});
