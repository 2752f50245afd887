import { Person } from '../../display/Person/Person.tsx';
import { moscowTime } from '../cabinet.fixtures.ts';

const HALF_HOUR_MS = 30 * 60_000;

/** Half-hour slots on 11 March from a Moscow time; every fifth is taken. */
export function slotsFrom(time: string, count: number, owner = 'any') {
  return Array.from({ length: count }, (_, index) => ({
    id: `${owner}-${index}`,
    startsAt: moscowTime(time, '2027-03-11') + index * HALF_HOUR_MS,
    isEnabled: index % 5 !== 4,
  }));
}

export const DOCTORS = [
  {
    id: 'orlova',
    label: 'Елена Орлова',
    header: <Person name="Елена Орлова" detail="Терапевт · Стаж 12 лет" />,
    slots: slotsFrom('16:00', 8, 'orlova'),
  },
  {
    id: 'gromov',
    label: 'Павел Громов',
    header: <Person name="Павел Громов" detail="Терапевт · Стаж 3 года" />,
    slots: slotsFrom('10:00', 3, 'gromov'),
  },
];
