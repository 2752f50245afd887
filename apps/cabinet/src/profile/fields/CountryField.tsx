import { searchCountries } from '@medcabinet/api';
import { countryNamed, formatCountry, type Country } from '@medcabinet/domain';
import { ComboBox, type Option } from '@medcabinet/ui';
import { useState } from 'react';
import { useClient } from '../../app/client-context.ts';

interface CountryFieldProps {
  /** Three digits, such as `DEFAULT_COUNTRY_CODE`. */
  value: string | null | undefined;
  onChange: (code: string | null) => void;
}

const toOption = ({ code, name }: Country): Option => ({ value: code, label: name });

function recognize(text: string) {
  const country = countryNamed(text);
  return country && toOption(country);
}

/** Named `countryCode`, and always required. */
export function CountryField({ value, onChange }: CountryFieldProps) {
  const client = useClient();
  // The directory may name a country differently from the bundled list.
  const [chosen, setChosen] = useState<Option | null>(null);
  const bundled = value ? { value, label: formatCountry(value) } : null;

  function choose(option: Option | null) {
    setChosen(option);
    onChange(option?.value ?? null);
  }

  return (
    <ComboBox
      label="Страна"
      name="countryCode"
      placeholder="Начните вводить название"
      value={chosen && chosen.value === value ? chosen : bundled}
      onChange={choose}
      search={async (query) => (await searchCountries(client, query)).map(toOption)}
      recognize={recognize}
      minQueryLength={1}
      isRequired
    />
  );
}
