import { expect, test } from 'vitest';
import { initialsOf } from './initials.ts';

test.each([
  ['Елена Орлова', 'ЕО'],
  ['  орлова   елена петровна', 'ОЕ'],
  ['Анна-Мария', 'А'],
  ['«Әлия» Ёлкина', 'ӘЁ'],
  ['+7 900 000-00-01', ''],
  ['', ''],
])('the initials of "%s" are "%s"', (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
