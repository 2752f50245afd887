import { asLatin, asRussian } from '@medcabinet/domain';
import { remembered } from '../remembered.ts';
import { QUANTITIES, QUANTITY_IDS, UNIT_NAMES, type Quantity, type Unit } from './quantities.ts';
import { MARK_NAMES, PERIODS, ROLE_NAMES, type Period, type Role } from './vocabulary.ts';

/** A word or a phrase, by what it means. One that is not known means nothing. */
export interface Term {
  quantity?: Quantity;
  unit?: Unit;
  role?: Role;
  period?: Period;
  mark?: keyof typeof MARK_NAMES | 'unknown';
}

const entriesOf = <Key extends string, Value>(table: Record<Key, Value>) => Object.entries(table) as [Key, Value][];

function patternOf(names: string): RegExp {
  const longestFirst = names.split(', ').sort((one, other) => other.length - one.length);
  const choices = longestFirst.join('|').replaceAll('*', '\\p{L}*').replaceAll(' ', ' ?');
  return new RegExp(`(?:${choices})(?!\\p{L})`, 'uy');
}

/** Of two matches of one length the earlier wins. */
const DICTIONARY = [
  ...QUANTITY_IDS.map((quantity) => ({ term: { quantity }, names: QUANTITIES[quantity].names })),
  ...entriesOf(ROLE_NAMES).map(([role, names]) => ({ term: { role }, names })),
  ...entriesOf(PERIODS).map(([period, { names }]) => ({ term: { period }, names })),
  ...entriesOf(UNIT_NAMES).map(([unit, names]) => ({ term: { unit }, names })),
  ...entriesOf(MARK_NAMES).map(([mark, names]) => ({ term: { mark }, names })),
].map(({ term, names }): [Term, RegExp] => [term, patternOf(names)]);

function inOneAlphabet(word: string): string {
  if (!/[а-яё]/i.test(word)) return word.toLowerCase();
  const russian = asRussian(word);
  return /[a-z]/.test(russian) ? asLatin(word).toLowerCase() : russian;
}

/** In lower case, with a word typed in both alphabets put into one. */
export const plainWords = (text: string) => text.replace(/\p{L}+/gu, inOneAlphabet);

function termAt(text: string, from: number): [Term, number] {
  let found: [Term, number] | undefined;
  for (const [term, pattern] of DICTIONARY) {
    pattern.lastIndex = from;
    if (pattern.test(text) && pattern.lastIndex > (found?.[1] ?? from)) found = [term, pattern.lastIndex];
  }
  return found ?? [{ mark: 'unknown' }, from + Math.max(1, text.slice(from).search(/[\s\d]|$/))];
}

/** Digits and punctuation are passed over. */
export const termsIn = remembered((written): Term[] => {
  const text = plainWords(written.replace(/([a-z])([A-Z])|(HK)(?=[A-Z])/g, '$1$3 $2'))
    .replace(/[%°]/g, ' $& ')
    .replace(/[^\p{L}\d%°]+/gu, ' ');
  const terms: Term[] = [];
  for (let at = 0; at < text.length;) {
    const [term, end] = /[\s\d]/.test(text.charAt(at)) ? [undefined, at + 1] : termAt(text, at);
    if (term) terms.push(term);
    at = end;
  }
  return terms;
});
