import { loadCountriesOfCode } from '@medcabinet/api';
import { phoneCountryOf } from '@medcabinet/domain';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useClient } from '../../app/client-context.ts';

const HOME_CODE = '7';

/** The field shows only two letters of a country, and a slip in the code would send the SMS abroad. */
export function useForeignNumberHint(phone: string): string | undefined {
  const client = useClient();
  const dialCode = phone ? phoneCountryOf(phone, 'RU')?.dialCode : undefined;
  const { data: [country, ...others] = [] } = useQuery({
    queryKey: ['countriesOfCode', dialCode],
    queryFn: dialCode && dialCode !== HOME_CODE ? () => loadCountriesOfCode(client, dialCode) : skipToken,
    staleTime: Infinity,
  });
  if (!country) return undefined;
  return `${others.length > 0 ? 'Зарубежный номер' : country.name}: ${country.mask}`;
}
