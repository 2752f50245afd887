import { findCountries, type Address, type Country } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { addresses, countries, phoneCodes } from './contract.ts';
import { toAddress, toCountryCode } from './wire.ts';

export async function searchAddresses(client: Client, search: string): Promise<Address[]> {
  const { data } = await client.call(addresses, { search });
  return data.flatMap((row) => toAddress(row) ?? []);
}

/** Never fails: the country is required, so the bundled list stands in for a directory that is down or empty. */
export async function searchCountries(client: Client, search: string): Promise<Country[]> {
  const { data } = await client.call(countries, { search }).catch(() => ({ data: [] }));
  const found = data.flatMap((row) => {
    const code = toCountryCode(row.code);
    return code ? [{ code, name: row.name_short || row.name }] : [];
  });
  return found.length > 0 ? found : findCountries(search);
}

/** The countries that share a calling code, each with the shape of its numbers. */
export async function loadCountriesOfCode(client: Client, dialCode: string): Promise<{ name: string; mask: string }[]> {
  const { data } = await client.call(phoneCodes, { search: dialCode });
  return data.filter(({ pc }) => pc.replace('+', '') === dialCode).map(({ cn, pm }) => ({ name: cn, mask: pm }));
}
