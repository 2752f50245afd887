import { isPlainDate, utcDateOf, type PersonName, type Profile, type Sex, type Specialist } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import { id, seconds, toInstant } from '../declaration/wire-types.ts';

const maybeText = z.nullish(z.string());

const nameFields = { first_name: maybeText, last_name: maybeText, middle_name: maybeText };

/** Our server writes sex as 0 or 1 and the birth date as `YYYY-MM-DD`; the other forms come from other back ends. */
export const wirePerson = z.strictObject({
  id,
  ...nameFields,
  phone: z.string(),
  email: maybeText,
  sex: z.nullish(z.union([z.literal([0, 1, 'Ж', 'М']), z.boolean()])),
  date_of_birth: z.nullish(z.union([z.string(), seconds])),
});

export const wireSpecialist = z.strictObject({
  id,
  ...nameFields,
  speciality: maybeText,
  /** Years, or the `YYYY-MM-DD` on which practice began. */
  work_experience: z.nullish(z.union([z.number(), z.string()])),
});

type WirePerson = Tolerated<z.output<typeof wirePerson>>;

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

export function toProfile(wire: WirePerson): Profile {
  return {
    id: wire.id,
    ...toName(wire),
    phone: wire.phone.replace(/\D/g, ''),
    email: wire.email || undefined,
    sex: toSex(wire.sex),
    birthDate: toPlainDate(wire.date_of_birth),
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
