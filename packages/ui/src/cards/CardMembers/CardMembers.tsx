import { UserRoundPlus } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { ButtonLink } from '../../actions/ButtonLink/ButtonLink.tsx';
import { AvatarGroup } from '../../display/AvatarGroup/AvatarGroup.tsx';
import { Person, type PersonProps } from '../../display/Person/Person.tsx';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';

const LISTED_IN_PLACE = 2;

/** Only the owner, who comes first, keeps their mark in the line of names. */
const inBrief = ({ name, detail }: PersonProps, index: number) =>
  index === 0 && detail ? `${name} (${detail.toLowerCase()})` : name;

export interface CardMembersProps {
  /** The owner first, marked in `detail`. */
  people: readonly (PersonProps & { id: number })[];
  /** A few words by the title: «Свободно 2 места». */
  summary?: string;
  /** Where to add a member. Leave it out when none can be added. */
  addHref?: string;
}

/** Who shares a card: one or two by name, and more as avatars whose «+N» opens the full list. */
export function CardMembers({ people, summary, addHref }: CardMembersProps) {
  const titleRef = useRef<HTMLHeadingElement>(null);
  const countBefore = useRef(people.length);
  useEffect(() => {
    // The button that deleted a person has gone with them, and the focus with it.
    if (people.length < countBefore.current && document.activeElement === document.body) titleRef.current?.focus();
    countBefore.current = people.length;
  }, [people.length]);

  return (
    <Stack gap={3}>
      <Inline justify="between" align="baseline">
        <Heading level={3} ref={titleRef}>
          Участники
        </Heading>
        {summary && (
          <Text size="small" tone="muted">
            {summary}
          </Text>
        )}
      </Inline>
      {people.length > LISTED_IN_PLACE ? (
        <Inline gap={3} wrap={false}>
          <AvatarGroup label="Участники карты" people={people} />
          <Stack grow>
            <Text size="small" tone="muted" maxLines={3}>
              {people.map(inBrief).join(', ')}
            </Text>
          </Stack>
        </Inline>
      ) : (
        <Stack as="ul" gap={3}>
          {people.map(({ id, ...person }) => (
            <li key={id}>
              <Person {...person} />
            </li>
          ))}
        </Stack>
      )}
      {addHref && (
        <ButtonLink href={addHref} variant="quiet" size="compact" icon={UserRoundPlus}>
          Добавить участника
        </ButtonLink>
      )}
    </Stack>
  );
}
