export { ADDRESS_LIMITS, composeAddress, type Address, type AddressParts } from './address.ts';
export { birthDateProblem, EARLIEST_BIRTH_DATE } from './birth-date.ts';
export {
  countryByCode,
  countryCodeOfPhone,
  countryNamed,
  DEFAULT_COUNTRY_CODE,
  findCountries,
  formatCountry,
  type Country,
} from './countries.ts';
export { nameProblems } from './name-problems.ts';
export { formatFullName, formatShortName, type PersonName } from './names.ts';
export {
  formatYears,
  fullYearsSince,
  isProfileComplete,
  MAX_ADDITIONAL_CONTACTS,
  sexLabels,
  type AvatarLinks,
  type PersonChanges,
  type PersonDetails,
  type Profile,
  type ProfileChanges,
  type Sex,
} from './profile.ts';
export { searchWords } from './search-words.ts';
export { formatExperience, type Specialist } from './specialist.ts';
