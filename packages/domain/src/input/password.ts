import { fieldMessages } from './field-messages.ts';

export const MIN_NEW_PASSWORD_LENGTH = 8;
const MAX_PASSWORD_LENGTH = 128;

/** Any characters will do, and spaces count: a password is never trimmed. */
export function newPasswordProblem(password: string): string | undefined {
  if (password === '') return fieldMessages.required;
  if (password.length < MIN_NEW_PASSWORD_LENGTH) return fieldMessages.minLength(MIN_NEW_PASSWORD_LENGTH);
  return password.length > MAX_PASSWORD_LENGTH ? fieldMessages.maxLength(MAX_PASSWORD_LENGTH) : undefined;
}
