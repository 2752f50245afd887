import { searchWords } from '@medcabinet/domain';
import type { places } from './tables.ts';

export type Place = typeof places.$inferSelect;

/** Words that say what kind of place it is. People add them, drop them and shorten them at will. */
const KINDS = new Set(
  'россия рф г гор город с село п пос поселок пгт рп д дер деревня обл область край респ республика ао район'.split(
    ' ',
  ),
);

/** The words that tell one place from another. */
export function tellingWords(text: string): string[] {
  return searchWords(text.replace(/(^|\s)р-н(?=$|[\s,.])/giu, ' ')).filter((word) => !KINDS.has(word));
}

const spaced = (words: string[]) => ` ${words.join(' ')} `;

export function toPlace(known: Partial<Omit<Place, 'nameWords' | 'allWords'>> & { address: string }): Place {
  const { address, region = null, area = null, city = null, postalCode = null, oktmo = null, taxOffice = null } = known;
  return {
    address,
    region,
    area,
    city,
    postalCode,
    oktmo,
    taxOffice,
    population: known.population ?? 0,
    nameWords: spaced(tellingWords(city ?? address.split(',').at(-1) ?? '')),
    allWords: spaced(searchWords([address, region, area, city, postalCode].join(' '))),
  };
}
