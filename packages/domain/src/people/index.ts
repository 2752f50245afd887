export { formatFullName, formatShortName, type PersonName } from './names.ts';
export { formatYears, fullYearsSince, type Profile, type Sex } from './profile.ts';
export { formatExperience, type Specialist } from './specialist.ts';
