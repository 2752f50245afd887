export { loadCountriesOfCode, searchAddresses, searchCountries } from './calls.ts';
