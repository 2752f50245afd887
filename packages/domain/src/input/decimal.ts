import { fieldMessages } from './field-messages.ts';

export interface DecimalRule {
  min?: number;
  max?: number;
  /** The most digits after the comma; 0 asks for a whole number. */
  fractionDigits?: number;
  unit?: string;
}

/** A space is taken only between thousands: `120 80` is two numbers, not 12 080. */
const DECIMAL = /^[-+]?((\d{1,12}|\d{1,3}(\s\d{3}){1,3})(\.\d{0,12})?|\.\d{1,12})$/;

/** Reads `36,6`, `36.6` and `5 240`. Empty text is `null`, never 0; text that is not a number is `NaN`. */
export function parseDecimal(text: string): number | null {
  const plain = text.trim().replace(',', '.').replace(/^[−–]/, '-');
  if (!plain) return null;
  // Adding zero turns −0 into 0.
  return DECIMAL.test(plain) ? Number(plain.replace(/\s/g, '')) + 0 : NaN;
}

/** Why a result of `parseDecimal` does not fit the rule. */
export function decimalProblem(value: number, { min, max, fractionDigits, unit }: DecimalRule = {}) {
  if (!Number.isFinite(value)) return fractionDigits === 0 ? fieldMessages.wholeNumber : fieldMessages.invalidNumber;
  if (min !== undefined && value < min) return fieldMessages.minValue(min, unit);
  if (max !== undefined && value > max) return fieldMessages.maxValue(max, unit);
  if (fractionDigits === undefined || Number(value.toFixed(fractionDigits)) === value) return undefined;
  return fractionDigits === 0 ? fieldMessages.wholeNumber : fieldMessages.maxFractionDigits(fractionDigits);
}
