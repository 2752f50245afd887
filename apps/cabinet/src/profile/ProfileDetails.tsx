import {
  dateInZone,
  formatCountry,
  formatDate,
  formatEmail,
  formatFullName,
  formatPhone,
  formatYears,
  fullYearsSince,
  sexLabels,
  type Profile,
} from '@medcabinet/domain';
import {
  Button,
  Card,
  DescriptionList,
  Heading,
  Inline,
  Stack,
  StatusChip,
  Text,
  useNow,
  useTimeZone,
} from '@medcabinet/ui';
import { ProfileAvatar } from '../avatar/ProfileAvatar.tsx';
import { EMAILS, PHONES } from './contact-kinds.tsx';
import { ProfileSection } from './ProfileSection.tsx';
import { UnverifiedContact } from './UnverifiedContact.tsx';

export function PersonCard({ profile }: { profile: Profile }) {
  const { birthDate, sex, countryCode, address } = profile;
  const today = dateInZone(useNow(), useTimeZone());
  const age = birthDate ? fullYearsSince(birthDate, today) : 0;
  const items = [
    ...(birthDate ? [{ label: 'Дата рождения', value: formatDate(birthDate) }] : []),
    { label: 'Пол', value: sex && sexLabels[sex] },
    { label: 'Страна', value: countryCode && formatCountry(countryCode) },
    { label: 'Адрес проживания', value: address?.text },
  ];
  return (
    <Card gap={5}>
      <Inline gap={4} wrap={false}>
        <ProfileAvatar size="large" />
        <Stack gap={0} grow>
          <Heading level={2}>{formatFullName(profile) || 'Имя не указано'}</Heading>
          {age > 0 && <Text tone="muted">{formatYears(age)}</Text>}
        </Stack>
      </Inline>
      <DescriptionList items={items} />
    </Card>
  );
}

export function ContactsCard({ profile, onConfirmEmail }: { profile: Profile; onConfirmEmail: () => void }) {
  const { phone, email, isEmailConfirmed } = profile;
  const awaitsConfirmation = email !== undefined && !isEmailConfirmed;
  const additional = [PHONES, EMAILS].filter((kind) => profile[kind.name].length > 0);
  const items = [
    { label: 'Телефон', value: formatPhone(phone) },
    {
      label: 'Электронная почта',
      value: email && (
        <Inline gap={2}>
          <Text as="span">{formatEmail(email)}</Text>
          {awaitsConfirmation && <StatusChip tone="warning">{EMAILS.words.unverified}</StatusChip>}
        </Inline>
      ),
      action: awaitsConfirmation && (
        <Button variant="quiet" size="compact" aria-label="Подтвердить почту" onPress={onConfirmEmail}>
          Подтвердить
        </Button>
      ),
    },
    ...additional.map((kind) => ({
      label: kind.words.list,
      value: (
        <Stack gap={2}>
          {profile[kind.name].map((contact) => (
            <UnverifiedContact key={contact} kind={kind} contact={contact} />
          ))}
        </Stack>
      ),
    })),
  ];
  return (
    <ProfileSection title="Контакты">
      <DescriptionList items={items} />
    </ProfileSection>
  );
}
