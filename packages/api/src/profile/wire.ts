import {
  isPlainDate,
  utcDateOf,
  type AvatarLinks,
  type PersonDetails,
  type PersonName,
  type Profile,
  type Sex,
  type Specialist,
} from '@medcabinet/domain';
import * as z from 'zod/mini';
import { readStoredAddress, toCountryCode, wireCountryCode } from '../addresses/wire.ts';
import type { Tolerated } from '../client/decode.ts';
import type { Config } from '../config/defaults.ts';
import { id, seconds, toInstant } from '../declaration/wire-types.ts';
import { toPictureLink } from '../files/wire.ts';

const maybeText = z.nullish(z.string());

const nameFields = { first_name: maybeText, last_name: maybeText, middle_name: maybeText };

const countryItem = z.union([wireCountryCode, z.object({ value: wireCountryCode })]);

/** Our server writes sex as 0 or 1, the birth date as `YYYY-MM-DD` and the country as a number; other back ends differ. */
export const personReplyFields = {
  ...nameFields,
  sex: z.nullish(z.union([z.literal([0, 1, 'Ж', 'М']), z.boolean()])),
  date_of_birth: z.nullish(z.union([z.string(), seconds])),
  country_code: z.nullish(z.union([countryItem, z.array(countryItem)])),
};

export const wirePerson = z.strictObject({ id, ...personReplyFields, phone: z.string(), email: maybeText });

export const wireProfile = z.strictObject({
  ...wirePerson.shape,
  /** Ours alone. A back end that does not send it keeps only confirmed addresses. */
  is_email_confirmed: z.optional(z.boolean()),
  additional_phones: z.nullish(z.array(z.string())),
  additional_emails: z.nullish(z.array(z.string())),
  /** JSON in a string. */
  address: maybeText,
  avatar_path: maybeText,
  avatar_thumb: maybeText,
  has_health: z.optional(z.boolean()),
  has_legal_cloud: z.optional(z.boolean()),
  without_pass: z.optional(z.boolean()),
  auth_identifier: z.nullish(z.union([z.string(), z.number()])),
  consent_to_store_summary: z.nullish(z.boolean()),
});

export const wireSpecialist = z.strictObject({
  id,
  ...nameFields,
  speciality: maybeText,
  /** Years, or the `YYYY-MM-DD` on which practice began. */
  work_experience: z.nullish(z.union([z.number(), z.string()])),
});

type WirePerson = Tolerated<z.output<typeof wirePerson>>;

type WireProfile = Tolerated<z.output<typeof wireProfile>>;

/** A dash stands for a name that was never filled in. */
const filled = (name: string | null | undefined) => (name && name.trim() !== '-' ? name.trim() : undefined);

function toName(wire: Pick<WirePerson, keyof typeof nameFields>): PersonName {
  return { firstName: filled(wire.first_name), middleName: filled(wire.middle_name), lastName: filled(wire.last_name) };
}

function toSex(sex: WirePerson['sex']): Sex | undefined {
  if (sex === null || sex === undefined || sex === 'unknown') return undefined;
  return sex === 1 || sex === true || sex === 'М' ? 'male' : 'female';
}

/** Never through the device's zone, which would move the day for a patient east or west of the server. */
function toPlainDate(wire: string | number | null | undefined) {
  if (typeof wire === 'number') return utcDateOf(toInstant(wire));
  const date = wire?.replace(/^(\d\d)\.(\d\d)\.(\d{4})$/, '$3-$2-$1').slice(0, 10);
  return date && isPlainDate(date) ? date : undefined;
}

export function toPersonDetails(wire: Pick<WirePerson, keyof typeof personReplyFields>): PersonDetails {
  const [country] = [wire.country_code].flat();
  return {
    ...toName(wire),
    sex: toSex(wire.sex),
    birthDate: toPlainDate(wire.date_of_birth),
    countryCode: toCountryCode(typeof country === 'object' ? country?.value : country),
  };
}

/** The link says when it expires, in seconds, in its `expired` parameter. */
export function toAvatar(
  wire: Pick<WireProfile, 'avatar_path' | 'avatar_thumb'>,
  origin: string,
): AvatarLinks | undefined {
  const url = toPictureLink(wire.avatar_path || wire.avatar_thumb, origin);
  if (!url) return undefined;
  const expired = /[?&]expire[ds]=(\d+)/.exec(url)?.[1];
  return {
    url,
    thumbUrl: toPictureLink(wire.avatar_thumb, origin) ?? url,
    expiresAt: expired ? toInstant(Number(expired)) : undefined,
  };
}

const digitsOf = (phone: string) => phone.replace(/\D/g, '');

const distinct = (texts: string[] = []) => [...new Set(texts)].filter(Boolean);

export function toProfile(wire: WireProfile, { origins }: Config): Profile {
  return {
    id: wire.id,
    ...toPersonDetails(wire),
    phone: digitsOf(wire.phone),
    email: wire.email || undefined,
    isEmailConfirmed: Boolean(wire.email) && wire.is_email_confirmed !== false,
    additionalPhones: distinct(wire.additional_phones?.map(digitsOf)),
    additionalEmails: distinct(wire.additional_emails?.map((email) => email.trim())),
    address: readStoredAddress(wire.address),
    avatar: toAvatar(wire, origins.account),
    hasPassword: wire.without_pass !== true,
    hasHealth: wire.has_health === true,
    hasLegalCloud: wire.has_legal_cloud === true,
  };
}

export function toSpecialist(wire: z.output<typeof wireSpecialist>): Specialist {
  const experience = wire.work_experience;
  const isYears = typeof experience === 'number' || /^\d{1,2}$/.test(experience ?? '');
  return {
    id: wire.id,
    ...toName(wire),
    speciality: wire.speciality ?? undefined,
    experience: isYears ? Number(experience) : toPlainDate(experience),
  };
}
