import { formatShortName, type FamilyMember, type PersonName } from '@medcabinet/domain';
import { PersonMenu } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';
import { useMemberLine } from './member-line.ts';
import { useSelectedPerson } from './selected-person.ts';

/** Family profiles are numbered from 1, and another back end may give the holder the same id as one of them. */
const HOLDER = 0;

function namesOf(person: PersonName) {
  const name = formatShortName(person) || 'Без имени';
  return { name, shortName: person.firstName ?? name };
}

/** Shows nothing to an account with no family. */
export function PersonSwitcher() {
  const { person, holder, family, select } = useSelectedPerson();
  if (!person || !holder || !family?.length) return null;
  return <Switcher holder={holder} family={family} value={person === holder ? HOLDER : person.id} select={select} />;
}

interface SwitcherProps {
  holder: PersonName;
  family: FamilyMember[];
  value: number;
  select: (id: number | undefined) => void;
}

function Switcher({ holder, family, value, select }: SwitcherProps) {
  const lineOf = useMemberLine();
  return (
    <PersonMenu
      label="К врачу"
      title="Кого записать к врачу"
      people={[
        { id: HOLDER, ...namesOf(holder), detail: 'Это вы' },
        ...family.map((member) => ({ id: member.id, ...namesOf(member), detail: lineOf(member) })),
      ]}
      value={value}
      onChange={(id) => select(id === HOLDER ? undefined : id)}
      manage={{ label: 'Семья', href: paths.family }}
    />
  );
}
