export { searchAddresses, searchCountries } from './calls.ts';
