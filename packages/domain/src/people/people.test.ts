import fc from 'fast-check';
import { expect, it } from 'vitest';
import { emailProblem, formatEmail, normalizeEmail } from '../input/email.ts';
import { composeAddress } from './address.ts';
import { countryByCode, countryNamed, findCountries } from './countries.ts';
import { nameProblems } from './name-problems.ts';
import { isProfileComplete } from './profile.ts';

it('lists every country once, under a Russian name by which it is recognised', () => {
  const all = findCountries('');
  expect(new Set(all.map(({ code }) => code)).size).toBe(249);
  expect(all.filter((country) => !/[а-я]/i.test(country.name) || countryNamed(country.name) !== country)).toEqual([]);
  expect(countryByCode('051')).toMatchObject({ name: 'Армения', alpha3: 'ARM' });
});

it.each([
  ['', '643'],
  ['р', '643'],
  ['КАЗ', '398'],
  ['белоруссия', '112'],
  ['сша', '840'],
  ['соединённые шт', '840'],
  ['deu', '276'],
])('finds for %j first the country %s', (search, code) => {
  expect(findCountries(search)[0].code).toBe(code);
});

it.each([
  [' A+b@Clinic.Healthcare ', 'a+b@clinic.healthcare', 'a+b@clinic.healthcare'],
  ['Ivan@Почта.РФ', 'ivan@xn--80a1acny.xn--p1ai', 'ivan@почта.рф'],
  ['jo@bücher.example', 'jo@xn--bcher-kva.example', 'jo@bücher.example'],
])('sends %j as %s and shows it as %s', (typed, sent, shown) => {
  expect([emailProblem(typed), normalizeEmail(typed), formatEmail(sent)]).toEqual([undefined, sent, shown]);
});

it('shows any domain as it was typed, and survives broken punycode', () => {
  const label = fc.string({ unit: fc.constantFrom(...'абвёяәқab1ü'.split('')), minLength: 1, maxLength: 15 });
  const roundTrip = fc.property(label, (name) => formatEmail(normalizeEmail(`a@${name}.рф`)) === `a@${name}.рф`);
  fc.assert(roundTrip, { seed: 1 });
  expect(formatEmail(`a@xn--${'9'.repeat(400)}a.ru`)).toMatch(/^a@xn--9/);
});

it('judges only the parts of a name that differ from the stored ones', () => {
  const stored = { firstName: 'Я', lastName: 'Иванова 2-я' };
  expect(Object.values(nameProblems(stored, stored)).filter(Boolean)).toEqual([]);
  expect(nameProblems({ firstName: 'Ю', lastName: ' ', middleName: '' }, stored)).toEqual({
    firstName: expect.stringMatching(/^Не меньше 2/),
    lastName: 'Обязательно для заполнения',
    middleName: undefined,
  });
});

it('needs both names and a country for a complete profile', () => {
  const whole = { firstName: 'Әлия', lastName: 'О’Нил', countryCode: '398' };
  expect(isProfileComplete(whole)).toBe(true);
  for (const field of Object.keys(whole)) expect(isProfileComplete({ ...whole, [field]: undefined })).toBe(false);
});

it('names the house and the flat unless the patient has', () => {
  expect(composeAddress({ place: 'г Тверь', house: '5а', housing: 'Б', flat: 'офис 12' }).text).toBe(
    'г Тверь, д. 5а, корп. Б, офис 12',
  );
});
