import type { PersonName } from '@medcabinet/domain';
import type { staff } from '../desk/tables.ts';
import type { persons } from './tables.ts';

type StoredName = Record<keyof PersonName, string | null>;

const toWireName = (name: StoredName) => ({
  first_name: name.firstName,
  middle_name: name.middleName,
  last_name: name.lastName,
});

const WIRE_SEX = { female: 0, male: 1 } as const;

export function toWirePersonFields(person: StoredName & Pick<typeof persons.$inferSelect, 'sex' | 'birthDate'>) {
  return { ...toWireName(person), sex: person.sex && WIRE_SEX[person.sex], date_of_birth: person.birthDate };
}

export function toWirePerson(
  person: Parameters<typeof toWirePersonFields>[0] & { id: number },
  account: { phone: string | null; email: string | null },
) {
  return { id: person.id, ...toWirePersonFields(person), phone: account.phone ?? '', email: account.email };
}

export function toWireSpecialist(
  member: StoredName & Pick<typeof staff.$inferSelect, 'id' | 'speciality' | 'practisingSince'>,
) {
  return {
    id: member.id,
    ...toWireName(member),
    speciality: member.speciality,
    work_experience: member.practisingSince,
  };
}
