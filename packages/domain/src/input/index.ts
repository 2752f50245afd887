export { normalizeCode } from './code.ts';
export { decimalProblem, parseDecimal, type DecimalRule } from './decimal.ts';
export { emailProblem, formatEmail, normalizeEmail } from './email.ts';
export { fieldMessages } from './field-messages.ts';
export { MIN_NEW_PASSWORD_LENGTH, newPasswordProblem } from './password.ts';
export { phoneCountries, phoneCountryOf, type PhoneCountry } from './phone-countries.ts';
export { formatPhone, isRussianPhone, parsePhone, phoneMask, phoneProblem } from './phone.ts';
export { dateProblem, parseTypedDate, type DateLimits } from './typed-date.ts';
export { nameProblem, normalizeName } from './name.ts';
