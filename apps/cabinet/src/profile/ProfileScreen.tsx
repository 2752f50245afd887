import { signOut } from '@medcabinet/api';
import { formatDate, formatFullName, formatPhone, formatShortName, type Profile } from '@medcabinet/domain';
import {
  Avatar,
  Button,
  Card,
  DescriptionList,
  Heading,
  IconSignOut,
  Inline,
  Page,
  Skeleton,
  SkeletonGroup,
  Stack,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { profileQuery } from './queries.ts';

const SEX_LABELS = { female: 'Женский', male: 'Мужской' };

const skeleton = (
  <SkeletonGroup>
    <Card gap={6}>
      <Skeleton shape="heading" width="long" />
      <Skeleton width="medium" />
      <Skeleton width="medium" />
      <Skeleton width="short" />
    </Card>
  </SkeletonGroup>
);

function ProfileCard({ profile }: { profile: Profile }) {
  const items = [
    { label: 'Телефон', value: formatPhone(profile.phone) },
    { label: 'Электронная почта', value: profile.email },
    ...(profile.birthDate ? [{ label: 'Дата рождения', value: formatDate(profile.birthDate) }] : []),
    { label: 'Пол', value: profile.sex && SEX_LABELS[profile.sex] },
  ];
  return (
    <Card>
      <Inline gap={4} wrap={false}>
        <Avatar name={formatShortName(profile)} size="large" />
        <Heading level={2}>{formatFullName(profile) || 'Имя не указано'}</Heading>
      </Inline>
      <DescriptionList items={items} />
    </Card>
  );
}

export function ProfileScreen() {
  const client = useClient();
  return (
    <Page title="Профиль" width="narrow">
      <Loaded query={useQuery(profileQuery(client))} skeleton={skeleton}>
        {(profile) => <ProfileCard profile={profile} />}
      </Loaded>
      <Stack align="start">
        <Button variant="secondary" icon={IconSignOut} onPress={() => void signOut(client)}>
          Выйти из кабинета
        </Button>
      </Stack>
    </Page>
  );
}
