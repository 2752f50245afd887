import { expect, it } from 'vitest';
import { newPasswordProblem } from './password.ts';

it.each([
  ['', 'Обязательно для заполнения'],
  ['семь777', 'Не меньше 8\u00a0символов'],
  [' шесть6 ', undefined],
  ['Әлия <3 «чай»', undefined],
  ['я'.repeat(128), undefined],
  ['я'.repeat(129), 'Не больше 128\u00a0символов'],
])('judges new password %#', (password, problem) => {
  expect(newPasswordProblem(password)).toBe(problem);
});
