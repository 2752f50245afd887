import {
  formatShortName,
  isSamePerson,
  type CardWithMembers,
  type FamilyMember,
  type PersonChanges,
} from '@medcabinet/domain';
import { Button, IconProfile, Inline, Stack, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { useClient } from '../app/client-context.ts';
import { familyQuery } from '../family/queries.ts';

interface FillFromFamilyProps {
  card: CardWithMembers;
  onChoose: (person: PersonChanges) => void;
}

/** Every field is given, so that nothing is left of a relative who was chosen before. */
const fieldsOf = ({ lastName, firstName, middleName, sex, birthDate }: FamilyMember) => ({
  lastName,
  firstName,
  middleName,
  sex,
  birthDate,
});

/** A shortcut only, so it stays silent when the family cannot be loaded. */
export function FillFromFamily({ card, onChoose }: FillFromFamilyProps) {
  const labelId = useId();
  const family = useQuery(familyQuery(useClient())).data ?? [];
  const relatives = family.filter((relative) => !card.members.some((member) => isSamePerson(member, relative)));
  if (relatives.length === 0) return null;
  return (
    <Stack gap={2}>
      <Text id={labelId} size="small" tone="muted">
        Заполнить из профиля семьи
      </Text>
      <div role="group" aria-labelledby={labelId}>
        <Inline gap={2}>
          {relatives.map((relative) => (
            <Button
              key={relative.id}
              variant="secondary"
              size="compact"
              icon={IconProfile}
              onPress={() => onChoose(fieldsOf(relative))}
            >
              {formatShortName(relative)}
            </Button>
          ))}
        </Inline>
      </div>
    </Stack>
  );
}
