import { fieldMessages } from './field-messages.ts';

const MAX_ADDRESS = 254;
const MAX_MAILBOX = 64;
const MAILBOX_WORD = /^[\p{L}\p{M}\d!#$%&'*+/=?^_`{|}~-]+$/u;
const DOMAIN_LABEL = /^(?!-)[\p{L}\p{M}\d-]{1,63}(?<!-)$/u;
const TOP_LEVEL = /^([\p{L}\p{M}]{2,}|xn--[a-z\d-]+)$/iu;

/** Why a text is not an e-mail address. Spaces around it do not count; `ivan@почта.рф` is an address. */
export function emailProblem(text: string): string | undefined {
  const address = text.trim();
  if (!address) return fieldMessages.required;
  if (address.length > MAX_ADDRESS) return fieldMessages.maxLength(MAX_ADDRESS);
  const [mailbox = '', domain = '', ...extra] = address.split('@');
  const labels = domain.split('.');
  const isAddress =
    extra.length === 0 &&
    mailbox.length <= MAX_MAILBOX &&
    mailbox.split('.').every((word) => MAILBOX_WORD.test(word)) &&
    labels.length > 1 &&
    labels.every((label) => DOMAIN_LABEL.test(label)) &&
    TOP_LEVEL.test(labels.at(-1) ?? '');
  return isAddress ? undefined : fieldMessages.invalidEmail;
}
