import { formatDate, formatFullName, type FamilyMember } from '@medcabinet/domain';
import {
  Button,
  ButtonLink,
  Card,
  EmptyState,
  Grid,
  IconAddPerson,
  IconAppointment,
  Inline,
  Link,
  Page,
  Person,
  Stack,
  Text,
  VisuallyHidden,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { familyPaths } from './family-paths.ts';
import { useMemberLine } from './member-line.ts';
import { familyQuery } from './queries.ts';
import { useSelectedPerson } from './selected-person.ts';

function MemberCard({ member }: { member: FamilyMember }) {
  const navigate = useNavigate();
  const { select } = useSelectedPerson();
  const lineOf = useMemberLine();
  const name = formatFullName(member) || 'Без имени';
  const detail = [lineOf(member), member.birthDate && formatDate(member.birthDate)].filter(Boolean).join(' · ');

  function book() {
    select(member.id);
    void navigate(paths.booking);
  }

  return (
    <Card as="li">
      <Stack grow>
        <Person name={name} detail={detail} />
      </Stack>
      <Inline>
        <Button
          variant="secondary"
          size="compact"
          icon={IconAppointment}
          aria-label={`Записать: ${name}`}
          onPress={book}
        >
          Записать
        </Button>
        <ButtonLink variant="quiet" size="compact" href={familyPaths.member(member.id)}>
          Изменить <VisuallyHidden>{name}</VisuallyHidden>
        </ButtonLink>
      </Inline>
    </Card>
  );
}

export function FamilyScreen() {
  const family = useQuery(familyQuery(useClient()));
  const add = (
    <ButtonLink href={familyPaths.add} icon={IconAddPerson}>
      Добавить близкого
    </ButtonLink>
  );

  return (
    <Page title="Семья" back={{ href: paths.profile, label: 'Профиль' }} action={add}>
      <Loaded query={family} skeleton={<CardsSkeleton count={2} />}>
        {(members) =>
          members.length === 0 ? (
            <EmptyState drawing="family" title="Здесь пока никого нет">
              Добавьте ребёнка или пожилого родителя, чтобы записывать их к врачу из своего кабинета. Их телефон не
              понадобится.
            </EmptyState>
          ) : (
            <Grid as="ul" column="wide" aria-label="Члены семьи">
              {members.map((member) => (
                <MemberCard key={member.id} member={member} />
              ))}
            </Grid>
          )
        }
      </Loaded>
      {family.data && (
        <Text size="small" tone="muted" align={family.data.length === 0 ? 'center' : undefined}>
          Если близкому нужен свой кабинет, добавьте его участником в разделе <Link href={paths.cards}>«Карты»</Link>.
        </Text>
      )}
    </Page>
  );
}
