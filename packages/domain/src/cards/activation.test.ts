import { expect, it } from 'vitest';
import { activationCodeProblem, cardNumberProblem, isCardNumberShort, parseCardNumber } from './activation.ts';

it.each([
  ['0012-3456-7890', '001234567890'],
  ['0012-3456-78901234', '0012345678901234'],
  [' 0012 3456\u00a07890\n', '001234567890'],
  ['0012–3456–7890\u200b', '001234567890'],
  ['0012-3456-7890-1234', '0012-3456-7890-1234'],
  ['12/345-678901234', '12/345-678901234'],
])('accepts %j and sends it as %s', (typed, sent) => {
  expect([parseCardNumber(typed), cardNumberProblem(typed), isCardNumberShort(typed)]).toEqual([
    sent,
    undefined,
    false,
  ]);
});

it('lets a short number through with a hint', () => {
  expect([cardNumberProblem('12/345'), isCardNumberShort('12/345')]).toEqual([undefined, true]);
});

it.each([
  [' ', 'Обязательно'],
  ['1234-5678-9O12', 'подходят цифры'],
  ['--/', 'подходят цифры'],
  ['12345678901234567', 'слишком много цифр'],
])('refuses the number %j', (typed, cause) => {
  expect(cardNumberProblem(typed)).toContain(cause);
});

it('asks only that a code has six characters once trimmed', () => {
  expect([' ab-1Я# ', '000000'].map(activationCodeProblem)).toEqual([undefined, undefined]);
  expect(['12345', '123 456'].map(activationCodeProblem)).toEqual(
    Array(2).fill('Неверный код. Введите 6\u00a0символов'),
  );
});
