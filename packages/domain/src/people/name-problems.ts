import { nameProblem, normalizeName } from '../input/name.ts';
import type { PersonName } from './names.ts';

/** What is wrong with each part of a name. A middle name may be empty, and a stored part may stay as it is. */
export function nameProblems(name: PersonName, stored: PersonName = {}): Record<keyof PersonName, string | undefined> {
  function problemOf(part: keyof PersonName) {
    const text = normalizeName(name[part] ?? '');
    const isAccepted = text ? text === normalizeName(stored[part] ?? '') : part === 'middleName';
    return isAccepted ? undefined : nameProblem(text);
  }
  return { lastName: problemOf('lastName'), firstName: problemOf('firstName'), middleName: problemOf('middleName') };
}
