import { fieldMessages } from './field-messages.ts';
import { decodePunycode } from './punycode.ts';

/** Browsers and Node both have it, though the language's own library does not. */
declare const URL: new (address: string) => { hostname: string };

const MAX_ADDRESS = 254;
const MAX_MAILBOX = 64;
const MAILBOX_WORD = /^[\p{L}\p{M}\d!#$%&'*+/=?^_`{|}~-]+$/u;
const DOMAIN_LABEL = /^(?!-)[\p{L}\p{M}\d-]{1,63}(?<!-)$/u;
const TOP_LEVEL = /^([\p{L}\p{M}]{2,}|xn--[a-z\d-]+)$/iu;

function toAscii(domain: string): string | undefined {
  if (!domain.split('.').every((label) => DOMAIN_LABEL.test(label))) return undefined;
  try {
    return new URL(`http://${domain}`).hostname;
  } catch {
    return undefined;
  }
}

/** The form in which an address is sent, stored and compared: lower case, with the domain in punycode. */
export function normalizeEmail(text: string): string {
  const address = text.trim().normalize('NFC').toLowerCase();
  const start = address.lastIndexOf('@') + 1;
  return start === 0 ? address : address.slice(0, start) + (toAscii(address.slice(start)) ?? address.slice(start));
}

/** A stored address as its owner writes it: `ivan@почта.рф`. */
export function formatEmail(address: string): string {
  return address.replace(/\bxn--([a-z\d-]+)(?=[^@]*$)/g, (label, code: string) => decodePunycode(code) ?? label);
}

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
    toAscii(domain) !== undefined &&
    normalizeEmail(address).length <= MAX_ADDRESS &&
    TOP_LEVEL.test(labels.at(-1) ?? '');
  return isAddress ? undefined : fieldMessages.invalidEmail;
}
