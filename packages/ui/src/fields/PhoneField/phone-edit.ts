import { formatPhone, parsePhone, phoneCountryOf } from '@medcabinet/domain';

export interface PhoneText {
  text: string;
  caret: number;
}

interface Edit extends PhoneText {
  /** The text before the browser applied the edit. */
  previous: string;
  /** As in `InputEvent.inputType`; autofill has none. */
  inputType: string;
  region: string;
}

const MAX_DIGITS = 20;

export const digitsOf = (text: string) => text.replace(/\D/g, '');

/** A calling code with nothing after it is still an empty field. */
export function phoneValueOf(text: string): string {
  const digits = digitsOf(text);
  return digits === phoneCountryOf(digits)?.dialCode ? '' : digits;
}

function masked(digits: string, digitsBeforeCaret = digits.length): PhoneText {
  const text = formatPhone(digits) || '+';
  const upToCaret = new RegExp(`^\\+(\\D*\\d){0,${digitsBeforeCaret}}`).exec(text);
  return { text, caret: upToCaret?.[0].length ?? text.length };
}

function afterDeletion({ previous, text, caret, inputType }: Edit): PhoneText {
  if (!text) return { text, caret: 0 };
  const digits = digitsOf(text);
  const before = digitsOf(text.slice(0, caret)).length;
  if (digits !== digitsOf(previous)) return masked(digits, before);
  // Only a bracket or a dash went, and the mask would put it back: take the digit beyond it, but spare the code.
  const index = inputType.endsWith('Forward') ? before : before - 1;
  if (index < (phoneCountryOf(digits)?.dialCode.length ?? 0)) return masked(digits, before);
  return masked(digits.slice(0, index) + digits.slice(index + 1), index);
}

/** Puts the mask back on what the browser made of a key press, and keeps the caret beside the same digit. */
export function editPhone(edit: Edit): PhoneText {
  const { previous, text, caret, region } = edit;
  if (edit.inputType.startsWith('delete')) return afterDeletion(edit);
  if (!digitsOf(text)) return text.includes('+') ? masked('') : { text: previous, caret: previous.length };
  if (previous && caret < text.length) {
    // Nothing goes before the plus: it would change the country.
    if (text.slice(caret) === previous) return masked(digitsOf(previous), 0);
    return masked(digitsOf(text).slice(0, MAX_DIGITS), digitsOf(text.slice(0, caret)).length);
  }
  // A plus typed after a bare calling code starts the number afresh.
  const start = phoneValueOf(previous) ? 0 : Math.max(0, text.lastIndexOf('+'));
  return masked(parsePhone(text.slice(start), region));
}
