import { fieldMessages } from '../input/field-messages.ts';

export const ACTIVATION_CODE_LENGTH = 6;
export const MAX_CARDS_IN_BATCH = 100;

const USUAL_NUMBER_LENGTH = 12;
const MAX_NUMBER_LENGTH = 16;

/** A number grouped as it is displayed gives its digits. Any other stays as typed, since its separators may matter. */
export function parseCardNumber(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(/^(\d{4})-(\d{4})-(\d+)$/, '$1$2$3');
}

const lengthOf = (number: string) => number.replaceAll('-', '').length;

export function cardNumberProblem(text: string): string | undefined {
  const number = parseCardNumber(text);
  if (!number) return fieldMessages.required;
  if (/[^\d/-]/.test(number) || !/\d/.test(number)) {
    return `${fieldMessages.invalidCardNumber}: подходят цифры, дефис и косая черта`;
  }
  return lengthOf(number) > MAX_NUMBER_LENGTH ? `${fieldMessages.invalidCardNumber}: слишком много цифр` : undefined;
}

/** Such a number is probably unfinished, but some operators' cards have one. */
export function isCardNumberShort(text: string): boolean {
  return !cardNumberProblem(text) && lengthOf(parseCardNumber(text)) < USUAL_NUMBER_LENGTH;
}

export function activationCodeProblem(text: string): string | undefined {
  const { length } = text.trim();
  if (length === 0) return fieldMessages.required;
  if (length === ACTIVATION_CODE_LENGTH) return undefined;
  return `${fieldMessages.invalidCode}. ${fieldMessages.exactLength(ACTIVATION_CODE_LENGTH)}`;
}
