import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { differencesOf } from './differences.ts';

const row = z.strictObject({
  id: z.int().check(z.minimum(1)),
  state: z.optional(z.enum(['open', 'shut'])),
  doctor: z.optional(z.union([z.string(), z.strictObject({ name: z.string() })])),
  answers: z.optional(z.record(z.string(), z.number())),
});

test.each([
  [{}, 'reply[].id', 'number', 'nothing'],
  [{ id: 0 }, 'reply[].id', 'number of at least 1', 'number'],
  [{ id: 1, state: 'Анна' }, 'reply[].state', '"open" or "shut"', 'string'],
  [{ id: 1, doctor: 5 }, 'reply[].doctor', 'string or object', 'number'],
  [{ id: 1, doctor: { name: null } }, 'reply[].doctor.name', 'string', 'null'],
  [{ id: 1, answers: { 'anna@example.org': 'да' } }, 'reply[].answers.*', 'number', 'string'],
  [{ id: 1, snils: [1] }, 'reply[].snils', 'no such field', 'array'],
  [{ id: 1, p79000000001: 1 }, 'reply[].*', 'no such field', 'number'],
])('%j is told once, by path and kind alone', (value, path, expected, found) => {
  expect(differencesOf(z.array(row), [value, { id: 2 }, value])).toEqual([{ path, expected, found }]);
});
