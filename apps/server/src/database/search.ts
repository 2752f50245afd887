import { and, sql, type SQL, type SQLWrapper } from 'drizzle-orm';

const E_SPELLINGS = ['е', 'Е', 'ё', 'Ё'];

function anySpellingOf(character: string): string {
  if (/[!-/:-@[-`{-~]/.test(character)) return `\\${character}`;
  const cases = new Set([character, character.toLowerCase(), character.toUpperCase()]);
  return `(?:${(E_SPELLINGS.includes(character) ? E_SPELLINGS : [...cases]).join('|')})`;
}

/**
 * True where every word of the search stands in some column, in any case and with ё as е. The pattern spells out
 * both cases because `ILIKE` and `lower` leave Cyrillic alone in a cluster with the C locale.
 */
export function containsWords(columns: SQLWrapper[], search: string): SQL | undefined {
  const text = sql`concat_ws(' ', ${sql.join(columns, sql`, `)})`;
  const words = new Set(search.normalize().match(/\S+/g));
  return and(...[...words].map((word) => sql`${text} ~ ${Array.from(word, anySpellingOf).join('')}`));
}
