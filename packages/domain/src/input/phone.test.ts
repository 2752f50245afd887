import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { phoneCountries, phoneCountryOf } from './phone-countries.ts';
import { formatPhone, isRussianPhone, parsePhone, phoneMask, phoneProblem } from './phone.ts';

describe('parsePhone', () => {
  it.each([
    ['8 (916) 123-45-67', '79161234567'],
    ['+7 8 916 123 45 67', '79161234567'],
    ['tel:+7-916-123-45-67', '79161234567'],
    ['＋７９１６１２３４５６７', '79161234567'],
    ['8121234567', '78121234567'],
    ['+49 (0)151 2345 6789', '4915123456789'],
    ['+39 06 1234 5678', '390612345678'],
    ['телефон', ''],
  ])('reads %s', (text, digits) => expect(parsePhone(text)).toBe(digits));

  it('reads back what formatPhone wrote', () => {
    fc.assert(
      fc.property(fc.constantFrom(...phoneCountries), fc.stringMatching(/^[3-69]\d{8}$/), ({ dialCode }, national) => {
        fc.pre(!national.startsWith(dialCode));
        expect(parsePhone(formatPhone(dialCode + national))).toBe(dialCode + national);
      }),
    );
  });
});

describe('phoneProblem', () => {
  it.each(['79161234567', '77710009998', '375294911911', '29912345'])('accepts %s', (digits) => {
    expect(phoneProblem(digits)).toBeUndefined();
  });

  it.each([
    ['', 'Обязательно'],
    ['7', 'не хватает цифр'],
    ['791612345678', 'слишком много цифр'],
    ['4912345678901234', 'слишком много цифр'],
    ['89161234567', 'код страны'],
    ['70294911911', 'первые цифры'],
    ['+79161234567', 'только цифры'],
  ])('refuses «%s»', (digits, cause) => expect(phoneProblem(digits)).toContain(cause));
});

it('tells Kazakhstan from Russia by the number alone', () => {
  expect(['79161234567', '77710009998', '76001234567', '7916'].map(isRussianPhone)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(phoneCountryOf('79161234567', 'KZ')?.region).toBe('RU');
  expect(phoneCountryOf('14165550123', 'CA')?.region).toBe('CA');
});

it('has no calling code that begins another', () => {
  const codes = [...new Set(phoneCountries.map(({ dialCode }) => dialCode))];
  expect(codes.filter((code) => codes.some((other) => other !== code && code.startsWith(other)))).toEqual([]);
});

it.each([
  ['7', '+7(XXX)XXX-XXXX'],
  ['998', '+998 XX XXX XX XX'],
  ['33', '+33'],
  ['972', '+972'],
])('gives the code %s the mask %s, with no guess at a length', (dialCode, mask) => {
  expect(phoneMask(dialCode)).toBe(mask);
});

const SAMPLES = new URL('../../../../../shared/data/phones/phones.json', import.meta.url);

it('gives the right number or a message for every sample, never another number', ({ skip }) => {
  skip(!existsSync(SAMPLES), 'the phone samples are not on this machine');
  for (const { country, e164, forms } of JSON.parse(readFileSync(SAMPLES, 'utf8'))) {
    for (const { input } of forms) {
      expect(`+${parsePhone(input, country)}`).toBe(e164);
      const inRussia = parsePhone(input);
      expect(`+${inRussia}` === e164 || phoneProblem(inRussia) !== undefined, `${input} dialled in Russia`).toBe(true);
    }
  }
});
