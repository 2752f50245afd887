import { fieldMessages } from './field-messages.ts';

const MIN_NAME_LENGTH = 2;
const MAX_NAME_LENGTH = 35;
const NAME_CHARACTERS = /^[\p{L}\p{M} .'’‘`‐‑–-]+$/u;

/** The form in which a name is stored. Letters stay as typed: ё is never turned into е. */
export function normalizeName(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Why a text is not a first, last or middle name. Any alphabet will do: Пётр, Әлия, О’Нил, José. */
export function nameProblem(text: string): string | undefined {
  const name = normalizeName(text);
  if (!name) return fieldMessages.required;
  if (name.length > MAX_NAME_LENGTH) return fieldMessages.maxLength(MAX_NAME_LENGTH);
  if (!NAME_CHARACTERS.test(name) || !/\p{L}/u.test(name)) return fieldMessages.invalidName;
  return name.length < MIN_NAME_LENGTH ? fieldMessages.minLength(MIN_NAME_LENGTH) : undefined;
}
