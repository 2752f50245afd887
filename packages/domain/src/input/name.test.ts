import { expect, test } from 'vitest';
import { nameProblem, normalizeName } from './name.ts';

test.each(['Пётр', 'Әлия', 'Нұрғали', 'О’Нил', "O'Neil", 'José', 'Анна-Мария', 'ван дер Берг', ' Ли ', 'Дж. Р.'])(
  '%s is a name',
  (name) => expect(nameProblem(name)).toBeUndefined(),
);

test.each([
  [' ', /^Обязательно/],
  ['Я', /^Не меньше 2/],
  ['я'.repeat(36), /^Не больше 35/],
  ['--', /^Недопустимые символы/],
  ['Анна1', /^Недопустимые символы/],
  ['<b>', /^Недопустимые символы/],
])('%j is refused with its cause', (text, cause) => expect(nameProblem(text)).toMatch(cause));

test('a name is stored composed and with single spaces', () => {
  expect(normalizeName(' Пе\u0308тр\u00a0 Ильич ')).toBe('Пётр Ильич');
});
