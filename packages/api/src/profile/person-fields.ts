import { FailureError, failureOf, normalizeName, type PersonChanges } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { text } from '../declaration/wire-types.ts';

/** What any call may say of a person. The server's `readPersonFields` judges the values and says which are required. */
export const personInputFields = {
  first_name: z.optional(text(200)),
  last_name: z.optional(text(200)),
  middle_name: z.nullish(text(200)),
  sex: z.nullish(z.literal([0, 1])),
  /** `YYYY-MM-DD`. */
  date_of_birth: z.nullish(text(10)),
  country_code: z.nullish(z.int()),
};

const WIRE_SEX = { female: 0, male: 1 } as const;

/** What is undefined is left out of the JSON; what was cleared is sent as null or an empty text. */
export function toWirePersonFields({ firstName, lastName, middleName, sex, birthDate, countryCode }: PersonChanges) {
  return {
    first_name: firstName && normalizeName(firstName),
    last_name: lastName && normalizeName(lastName),
    middle_name: middleName && normalizeName(middleName),
    sex: sex && WIRE_SEX[sex],
    date_of_birth: birthDate,
    country_code: typeof countryCode === 'string' ? Number(countryCode) : countryCode,
  };
}

const CLEAN_NAMES = new Map([
  ['first_name', 'firstName'],
  ['last_name', 'lastName'],
  ['middle_name', 'middleName'],
  ['date_of_birth', 'birthDate'],
  ['country_code', 'countryCode'],
  ['additional_phones', 'additionalPhones'],
  ['additional_emails', 'additionalEmails'],
]);

/** For a call's `catch`: throws the same failure with a person's fields under their clean names. */
export function rethrowWithPersonFields(error: unknown): never {
  const failure = failureOf(error);
  if (!failure.fields) throw error;
  const fields = Object.entries(failure.fields).map(
    ([name, message]) => [name.replace(/^[^.]+/, (head) => CLEAN_NAMES.get(head) ?? head), message] as const,
  );
  throw new FailureError({ ...failure, fields: Object.fromEntries(fields) }, { cause: error });
}
