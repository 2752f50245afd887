import { searchWords } from '@medcabinet/domain';

/** Headers as `searchWords` gives them, run together, so that case, spaces and underscores do not count. */
const HEADERS = {
  address: ['address', 'fulladdress', 'адрес', 'полныйадрес'],
  regionType: ['regiontype', 'типрегиона'],
  region: ['region', 'регион', 'область', 'субъект', 'субъектрф'],
  areaType: ['areatype', 'типрайона'],
  area: ['area', 'district', 'район'],
  cityType: ['citytype', 'типгорода'],
  city: ['city', 'town', 'город', 'названиегорода'],
  settlementType: ['settlementtype', 'типнп', 'типнаселенногопункта'],
  settlement: ['settlement', 'нп', 'населенныйпункт'],
  postalCode: ['postalcode', 'postal', 'postcode', 'zip', 'индекс', 'почтовыйиндекс'],
  oktmo: ['oktmo', 'октмо', 'кодоктмо'],
  taxOffice: ['taxoffice', 'ifns', 'ифнс', 'кодифнс'],
  population: ['population', 'население', 'численность', 'численностьнаселения'],
};

export type Column = keyof typeof HEADERS;

export const NAMING_COLUMNS: readonly Column[] = ['address', 'city', 'settlement'];

/** A note in brackets, such as «Население (чел.)», is not part of the name. */
export function columnNamed(header: string): Column | undefined {
  const name = searchWords(header.replace(/\([^()]*\)/g, '')).join('');
  return (Object.keys(HEADERS) as Column[]).find((column) => HEADERS[column].includes(name));
}
