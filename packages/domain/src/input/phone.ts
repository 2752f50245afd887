import { fieldMessages } from './field-messages.ts';
import { phoneCountries, phoneCountryOf } from './phone-countries.ts';

/** How the digits after the calling code are grouped, where their count is fixed. */
const GROUPS: Record<string, readonly number[]> = {
  1: [3, 3, 4],
  7: [3, 3, 4],
  373: [2, 3, 3],
  374: [2, 3, 3],
  375: [2, 3, 2, 2],
  380: [2, 3, 2, 2],
  992: [2, 3, 4],
  993: [2, 3, 3],
  994: [2, 3, 2, 2],
  995: [3, 2, 2, 2],
  996: [3, 3, 3],
  998: [2, 3, 2, 2],
};
const USUAL_GROUPS = [3, 4, 4];

/** Here a leading zero is part of the number, not a trunk prefix. */
const KEEPS_ZERO = ['39', '225', '229', '241', '242', '378'];

/** Well past any real number: a stray digit is reported rather than cut off, which could leave a stranger's number. */
const MAX_DIGITS = 20;
const MAX_TEXT = 200;

/** Removes what people dial before a number: the trunk prefix, the calling code once more, or the exit code. */
function withDialCode(dialCode: string, national: string): string {
  const isTooLong = national.length > (GROUPS[dialCode] ?? USUAL_GROUPS).reduce((sum, size) => sum + size);
  if (national.startsWith('00')) return national.slice(2);
  if (national.startsWith('810') && (isTooLong || dialCode === '7')) return national.slice(3);
  if (dialCode === '7') {
    // No area code starts with 79 or 89, so the prefix of a mobile number is known by the second key.
    return `7${/^[78](9|\d{10})$/.test(national) ? national.slice(1) : national}`;
  }
  if (isTooLong && national.startsWith(dialCode)) return national;
  if (KEEPS_ZERO.includes(dialCode)) return dialCode + national;
  return dialCode + national.replace(dialCode === '375' ? /^8?0(?=\d)/ : /^0(?=\d)/, '');
}

/**
 * The international digits of a number as it was typed, pasted or autofilled, whole or not: `8 (916) 123-45-67` gives
 * `79161234567`. A number with no plus is read as dialled in `region`. Check the result with `phoneProblem`.
 */
export function parsePhone(text: string, region = 'RU'): string {
  const plain = text.slice(0, MAX_TEXT).normalize('NFKC');
  const digits = plain.replace(/\D/g, '').slice(0, MAX_DIGITS);
  if (!digits) return '';
  if (/^\D*\+/.test(plain)) {
    const dialCode = phoneCountryOf(digits)?.dialCode;
    return dialCode ? withDialCode(dialCode, digits.slice(dialCode.length)) : digits;
  }
  return withDialCode(phoneCountries.find((country) => country.region === region)?.dialCode ?? '7', digits);
}

function formatFault(digits: string): string | undefined {
  if (!/^\d+$/.test(digits)) return 'допустимы только цифры';
  const [min, max] = digits.startsWith('7') ? [11, 11] : [8, 15];
  if (digits.length < min) return 'не хватает цифр';
  if (digits.length > max) return 'слишком много цифр';
  return !phoneCountryOf(digits) || /^7[0-2]/.test(digits) ? 'проверьте код страны и первые цифры' : undefined;
}

/** Why international digits are not a phone number. Where the phone is optional, do not ask about an empty one. */
export function phoneProblem(digits: string): string | undefined {
  if (!digits) return fieldMessages.required;
  const fault = formatFault(digits);
  return fault && `${fieldMessages.invalidPhone}: ${fault}`;
}

/** `+7(916)123-4567`, `+375 29 491 19 11`. An unfinished number is formatted as far as it goes. */
export function formatPhone(digits: string): string {
  const dialCode = phoneCountryOf(digits)?.dialCode;
  if (!dialCode) return digits && `+${digits}`;
  const sizes = GROUPS[dialCode] ?? USUAL_GROUPS;
  let text = `+${dialCode}`;
  let rest = digits.slice(dialCode.length);
  for (const [index, size] of sizes.entries()) {
    if (!rest) break;
    text += (dialCode === '7' ? '()-'.charAt(index) : ' ') + rest.slice(0, size);
    rest = rest.slice(size);
  }
  return text + rest;
}

/** Kazakhstan shares +7; its numbers go on with 6 or 7. */
export function isRussianPhone(digits: string): boolean {
  return /^7[^67]/.test(digits) && !phoneProblem(digits);
}

/** `+7(XXX)XXX-XXXX`: the groups of a number with this calling code. The code alone where their count is not known. */
export function phoneMask(dialCode: string): string {
  const length = GROUPS[dialCode]?.reduce((sum, size) => sum + size) ?? 0;
  const national = formatPhone(dialCode + '9'.repeat(length)).slice(dialCode.length + 1);
  return `+${dialCode}${national.replaceAll('9', 'X')}`;
}
