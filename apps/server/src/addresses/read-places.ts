import { ADDRESS_LIMITS } from '@medcabinet/domain';
import { StartupError } from '../startup/startup-error.ts';
import { decodeText } from './decode-text.ts';
import { toPlace, type Place } from './place.ts';
import { readTable, type Row } from './read-table.ts';

/** Kinds that follow the name: «Тверская обл», but «Респ Адыгея» and «г Тверь». */
const FOLLOWING_KIND = /^(обл|область|край|ао|аобл|округ|р-н|район)\.?$/i;

const SPELT_OUT_KIND = /(^| )(республика|область|округ|район)( |$)/i;

function withKind(kind: string | undefined, name: string | undefined) {
  if (!name || !kind || name.split(' ').includes(kind) || SPELT_OUT_KIND.test(name)) return name;
  const isAdjective = name.endsWith('ская') && kind.toLowerCase().startsWith('респ');
  return isAdjective || FOLLOWING_KIND.test(kind) ? `${name} ${kind}` : `${kind} ${name}`;
}

/** Takes off what a spreadsheet adds to a whole number: groups of thousands and a zero fraction. */
function digitsIn({ line, cells }: Row, column: 'postalCode' | 'oktmo' | 'taxOffice' | 'population', title: string) {
  const text = cells[column]?.normalize('NFKC');
  if (text === undefined) return undefined;
  // With an exponent, only while no digit has been rounded away.
  const [, first, rest = '', power] = /^(\d)[.,](\d{1,10})e\+?(\d+)$/i.exec(text) ?? [];
  if (rest.length === Number(power)) return `${first}${rest}`;
  const whole = /^(\d{1,11}|\d{1,3}(?:[ ,.'’]\d{2,3}){0,3}[ ,.'’]\d{3})(?:[.,]00?)?$/.exec(text)?.[1];
  if (whole) return whole.replace(/\D/g, '');
  throw new StartupError(
    `Line ${line}: the ${title} ${JSON.stringify(text.slice(0, 40))} is not a whole number. Format the column as text and restore its digits, or empty the cell.`,
  );
}

const MAX_POPULATION = 100_000_000;

function readPlace(row: Row): Place {
  const { line, cells } = row;
  const region = withKind(cells.regionType, cells.region);
  const area = withKind(cells.areaType, cells.area);
  const town = withKind(cells.cityType, cells.city);
  const settlement = withKind(cells.settlementType, cells.settlement);
  // Moscow and Saint Petersburg are regions, and directories leave their city empty.
  const city = settlement ?? town ?? (/^г(ород|\.)? /.test(region ?? '') ? region : undefined);
  const address = cells.address ?? (city && [...new Set([region, area, town, city])].filter(Boolean).join(', '));
  if (!address || !/\p{L}/u.test(address)) throw new StartupError(`Line ${line} names neither an address nor a city.`);
  if ([address, region, area, city].some((text = '') => text.length > ADDRESS_LIMITS.place)) {
    throw new StartupError(
      `Line ${line} has a name of more than ${ADDRESS_LIMITS.place} characters. Look for a stray quote.`,
    );
  }
  const oktmo = digitsIn(row, 'oktmo', 'OKTMO code');
  // Spreadsheets drop leading zeros, and each of these codes has a fixed length.
  return toPlace({
    address,
    region,
    area,
    city,
    postalCode: digitsIn(row, 'postalCode', 'postal code')?.padStart(6, '0'),
    oktmo: oktmo?.padStart(oktmo.length > 8 ? 11 : 8, '0'),
    taxOffice: digitsIn(row, 'taxOffice', 'tax office')?.padStart(4, '0'),
    population: Math.min(Number(digitsIn(row, 'population', 'population') ?? 0), MAX_POPULATION),
  });
}

/** The places of a CSV file, each address once. Throws a `StartupError` that names the line and the way to mend it. */
export function readPlaces(bytes: Buffer): { places: Place[]; repeats: number } {
  const text = decodeText(bytes);
  if (!text.trim()) throw new StartupError('The file is empty.');
  const rows = readTable(text);
  if (rows.length === 0) throw new StartupError('The file has a header but no rows.');
  const byAddress = new Map<string, Place>();
  for (const place of rows.map(readPlace)) {
    if (!byAddress.has(place.address)) byAddress.set(place.address, place);
  }
  return { places: [...byAddress.values()], repeats: rows.length - byAddress.size };
}
