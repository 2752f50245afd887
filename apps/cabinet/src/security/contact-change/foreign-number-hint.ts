import { loadCountriesOfCode } from '@medcabinet/api';
import { phoneCountryOf } from '@medcabinet/domain';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useClient } from '../../app/client-context.ts';

const HOME_CODE = '7';

/** The hint is never empty: React Aria does not tie one that comes later to its field, and the button would move. */
const GENERAL_HINT = 'Зарубежный номер начните с «+»';

/** It shares +7 with Russia, so its numbers do not look foreign. */
const KAZAKH_HINT = 'Это Казахстан: коды +7 6XX и +7 7XX';

/** The field shows only two letters of a country, and a slip in the code would send the SMS abroad. */
export function useForeignNumberHint(phone: string): string {
  const client = useClient();
  const { dialCode, region } = phoneCountryOf(phone, 'RU') ?? {};
  const { data: [country, ...others] = [] } = useQuery({
    queryKey: ['countriesOfCode', dialCode],
    queryFn: dialCode && dialCode !== HOME_CODE ? () => loadCountriesOfCode(client, dialCode) : skipToken,
    staleTime: Infinity,
  });
  if (region === 'KZ') return KAZAKH_HINT;
  if (!country) return GENERAL_HINT;
  return `${others.length > 0 ? 'Зарубежный номер' : country.name}: ${country.mask}`;
}
