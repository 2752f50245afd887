export interface PersonName {
  firstName?: string;
  middleName?: string;
  lastName?: string;
}

const joined = (parts: (string | undefined)[]) => parts.filter(Boolean).join(' ');

/** `Елена Орлова` */
export function formatShortName({ firstName, lastName }: PersonName): string {
  return joined([firstName, lastName]);
}

/** `Орлова Елена Викторовна` */
export function formatFullName({ firstName, middleName, lastName }: PersonName): string {
  return joined([lastName, firstName, middleName]);
}
