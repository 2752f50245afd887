import { expect, it } from 'vitest';
import { answersIn } from './completion-answers.ts';

it.each([
  ['79161234567', '643'],
  ['77011234567', '398'],
  ['375291234567', '112'],
  ['37491123456', '051'],
  ['38344123456', '643'],
])('suggests for the phone %s the country %s', (phone, code) => {
  expect(answersIn({ phone }).countryCode).toBe(code);
});

it('prefers a stored country to that of the phone', () => {
  expect(answersIn({ phone: '77011234567', countryCode: '643' }).countryCode).toBe('643');
});
