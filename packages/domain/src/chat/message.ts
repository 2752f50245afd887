import { fieldMessages } from '../input/index.ts';

/** The longest description, chat message or conclusion, in characters: about five printed pages. */
export const MAX_TEXT_LENGTH = 10_000;

export function messageProblem(text: string): string | undefined {
  const { length } = text.trim();
  if (length === 0) return fieldMessages.required;
  return length > MAX_TEXT_LENGTH ? fieldMessages.maxLength(MAX_TEXT_LENGTH) : undefined;
}
