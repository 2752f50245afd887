import { searchWords } from '@medcabinet/domain';
import { and, desc, like } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { builtInPlaces } from './built-in-places.ts';
import { tellingWords, type Place } from './place.ts';
import { places } from './tables.ts';

const MAX_WORDS = 12;

const NICKNAMES = new Map([
  ['спб', 'санкт петербург'],
  ['питер', 'санкт петербург'],
  ['мск', 'москва'],
  ['екб', 'екатеринбург'],
]);

/**
 * Places in whose address each word of the search begins some word. First come those with exactly that name, then
 * those whose name holds it, and within each the larger.
 */
export async function findPlaces(db: Database, search: string, limit: number): Promise<Place[]> {
  const telling = tellingWords(NICKNAMES.get(search.trim().toLowerCase()) ?? search);
  // «Пос» or «гор» alone is the beginning of a name.
  const words = (telling.length > 0 ? telling : searchWords(search)).slice(0, MAX_WORDS);
  if (words.length === 0) return [];
  // Search words hold only letters and digits, so none is a wildcard.
  const phrase = ` ${words.join(' ')}`;
  const namePieces = [`${phrase} `, phrase, ` ${words[0]}`];

  if ((await db.select({ address: places.address }).from(places).limit(1)).length > 0) {
    return db
      .select()
      .from(places)
      .where(and(...words.map((word) => like(places.allWords, `% ${word}%`))))
      .orderBy(
        ...namePieces.map((piece) => desc(like(places.nameWords, `%${piece}%`))),
        desc(places.population),
        places.address,
      )
      .limit(limit);
  }
  const closeness = ({ nameWords }: Place) => namePieces.filter((piece) => nameWords.includes(piece)).length;
  return builtInPlaces
    .filter(({ allWords }) => words.every((word) => allWords.includes(` ${word}`)))
    .sort((one, other) => closeness(other) - closeness(one))
    .slice(0, limit);
}
