import { phoneCountryOf } from '../input/phone-countries.ts';
import { COUNTRY_CODES } from './country-codes.ts';
import { searchWords } from './search-words.ts';

export interface Country {
  /** Three digits of ISO 3166-1, such as `643` or `051`. */
  code: string;
  name: string;
}

interface IsoCountry extends Country {
  /** Alpha-2, such as `RU`. */
  region: string;
  alpha3: string;
}

export const DEFAULT_COUNTRY_CODE = '643';

/** Where most patients live. They come first among equal matches. */
const NEAREST = ['RU', 'KZ', 'BY', 'UZ', 'KG', 'TJ', 'AM', 'AZ'];

const OTHER_NAMES: Record<string, string[]> = {
  RU: ['Российская Федерация', 'РФ'],
  BY: ['Республика Беларусь', 'Белоруссия'],
  KZ: ['Республика Казахстан', 'Қазақстан'],
  KG: ['Кыргызстан', 'Киргизия'],
  MD: ['Молдавия'],
  TM: ['Туркмения'],
  US: ['США', 'Соединённые Штаты Америки'],
  GB: ['Англия', 'Соединённое Королевство'],
  AE: ['ОАЭ', 'Объединённые Арабские Эмираты'],
  KR: ['Южная Корея'],
  KP: ['КНДР', 'Северная Корея'],
  NL: ['Голландия'],
  ZA: ['ЮАР'],
  CN: ['КНР'],
};

let listed: IsoCountry[] | undefined;

/** Bundled, so that a form does not depend on a directory. The nearest countries, then the rest by name. */
function allCountries(): readonly IsoCountry[] {
  if (listed) return listed;
  const names = new Intl.DisplayNames('ru', { type: 'region' });
  const { compare } = new Intl.Collator('ru');
  const nearness = ({ region }: IsoCountry) => (NEAREST.includes(region) ? NEAREST.indexOf(region) : NEAREST.length);
  listed = COUNTRY_CODES.split(' ')
    .map((entry) => {
      const region = entry.slice(0, 2);
      return { region, alpha3: entry.slice(2, 5), code: entry.slice(5), name: names.of(region) ?? region };
    })
    .sort((one, other) => nearness(one) - nearness(other) || compare(one.name, other.name));
  return listed;
}

export function countryByCode(code: string): IsoCountry | undefined {
  return allCountries().find((country) => country.code === code);
}

/** Where the owner of a phone most likely lives: a first guess for a form. */
export function countryCodeOfPhone(digits: string): string {
  const region = phoneCountryOf(digits)?.region;
  return allCountries().find((country) => country.region === region)?.code ?? DEFAULT_COUNTRY_CODE;
}

/** Another back end's directory may hold a code that the standard lacks. */
export function formatCountry(code: string): string {
  return countryByCode(code)?.name ?? `Страна с кодом ${code}`;
}

const spellingsOf = ({ name, region }: IsoCountry) => [name, ...(OTHER_NAMES[region] ?? [])].map(searchWords);

/** The country whose whole name this is, in any of its usual spellings. */
export function countryNamed(text: string): IsoCountry | undefined {
  const typed = searchWords(text).join(' ');
  return allCountries().find((country) => spellingsOf(country).some((words) => words.join(' ') === typed));
}

/** Countries with a name in which each word of the search begins some word. An empty search finds all. */
export function findCountries(search: string): IsoCountry[] {
  const typed = searchWords(search);
  const begins = (words: string[]) => typed.every((start) => words.some((word) => word.startsWith(start)));
  const isLeading = (country: IsoCountry) =>
    spellingsOf(country).some((words) => words.join(' ').startsWith(typed.join(' ')));
  return allCountries()
    .filter((country) => [...spellingsOf(country), [country.alpha3.toLowerCase(), country.code]].some(begins))
    .sort((one, other) => Number(isLeading(other)) - Number(isLeading(one)));
}
