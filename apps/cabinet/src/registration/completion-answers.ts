import { countryCodeOfPhone, normalizeName, type PlainDate, type Profile, type Sex } from '@medcabinet/domain';

/** What the two steps hold, as it was typed. */
export interface Answers {
  lastName?: string;
  firstName?: string;
  countryCode?: string | null;
  sex?: Sex | null;
  birthDate?: PlainDate | null;
  email?: string;
}

/** An account made elsewhere may have some of it already. */
export function answersIn({
  lastName,
  firstName,
  countryCode,
  sex,
  birthDate,
  email,
  phone = '',
}: Partial<Profile>): Answers {
  return { lastName, firstName, countryCode: countryCode ?? countryCodeOfPhone(phone), sex, birthDate, email };
}

export function nameIn({ lastName = '', firstName = '', countryCode }: Answers) {
  return { lastName: normalizeName(lastName), firstName: normalizeName(firstName), countryCode };
}
