import type { Relative } from '../booking/patient.ts';
import { normalizeName } from '../input/name.ts';
import type { PersonName } from '../people/names.ts';
import type { Sex } from '../people/profile.ts';
import { dateParts, type PlainDate } from '../time/plain-date.ts';

/** The list of relations is the back end's. */
export interface Relation {
  id: string;
  name: string;
}

export interface FamilyMemberDetails extends PersonName {
  relationId?: string;
  hasMiddleName?: boolean;
  sex?: Sex;
  birthDate?: PlainDate;
}

/** Someone who has no account and is looked after from the holder's. Not the same as a member of a card. */
export interface FamilyMember extends FamilyMemberDetails {
  id: number;
}

function fullMonthsSince(date: PlainDate, today: PlainDate): number {
  const [from, to] = [dateParts(date), dateParts(today)];
  return Math.max(0, (to.year - from.year) * 12 + to.month - from.month - Number(to.day < from.day));
}

export function asRelative(member: FamilyMember, today: PlainDate): Relative {
  const { id, firstName, middleName, lastName, birthDate } = member;
  return {
    id,
    firstName,
    middleName,
    lastName,
    birthDate,
    ageInMonths: birthDate ? fullMonthsSince(birthDate, today) : undefined,
  };
}

const folded = (name: string | undefined) =>
  normalizeName(name ?? '')
    .toLowerCase()
    .replaceAll('ё', 'е');

/** Twins differ in the first name, and namesakes in the day of birth. */
export function isSamePerson(one: FamilyMemberDetails, other: FamilyMemberDetails): boolean {
  const names = ['firstName', 'middleName', 'lastName'] as const;
  return one.birthDate === other.birthDate && names.every((part) => folded(one[part]) === folded(other[part]));
}
