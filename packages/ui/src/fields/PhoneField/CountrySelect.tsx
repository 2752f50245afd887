import { phoneCountries, type PhoneCountry } from '@medcabinet/domain';
import { ChevronDown, Globe } from 'lucide-react';
import { useDeferredValue, type ReactNode } from 'react';
import { useIsSSR } from 'react-aria';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { coveringSelect } from '../Field/native-select.css.ts';
import * as styles from './PhoneField.css.ts';

interface CountrySelectProps {
  /** Unknown while the calling code is being typed. */
  value: PhoneCountry | undefined;
  onChange: (country: PhoneCountry) => void;
  isDisabled: boolean | undefined;
}

const NEAREST = ['RU', 'KZ', 'BY', 'UZ', 'KG', 'TJ', 'AM', 'AZ'];

function listCountries() {
  const names = new Intl.DisplayNames('ru', { type: 'region' });
  const { compare } = new Intl.Collator('ru');
  const rank = (region: string) => (NEAREST.includes(region) ? NEAREST.indexOf(region) : NEAREST.length);
  return phoneCountries
    .map(({ region, dialCode }) => ({ region, label: `${names.of(region)} +${dialCode}` }))
    .sort((a, b) => rank(a.region) - rank(b.region) || compare(a.label, b.label))
    .map(({ region, label }) => (
      <option key={region} value={region}>
        {label}
      </option>
    ));
}

let listed: ReactNode;

/** Naming and sorting the countries is done once, for every field. */
const countryOptions = () => (listed ??= listCountries());

/** A native select: it weighs nothing on the sign-in page, and a phone shows its own list. */
export function CountrySelect({ value, onChange, isDisabled }: CountrySelectProps) {
  // A server's names of countries may differ from the browser's, which would break hydration.
  // Deferred, the hundreds of options do not hold up the form's first answer, or the tap that adds this field.
  const hasOptions = useDeferredValue(!useIsSSR(), false);

  function choose(region: string) {
    const country = phoneCountries.find((candidate) => candidate.region === region);
    if (country) onChange(country);
  }

  return (
    <span className={styles.country}>
      <span aria-hidden className={styles.region}>
        {value?.region ?? <Icon glyph={Globe} />}
      </span>
      <Icon glyph={ChevronDown} size="small" tone="muted" />
      <select
        aria-label="Код страны"
        autoComplete="off"
        className={coveringSelect}
        value={value?.region ?? ''}
        disabled={isDisabled}
        onChange={(event) => choose(event.target.value)}
      >
        {!value && <option value="">Страна не определена</option>}
        {hasOptions && countryOptions()}
      </select>
    </span>
  );
}
