import { Banner, ButtonLink, Loader, Page, Split, Stack, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { ProfileSection } from '../profile/ProfileSection.tsx';
import { AccessLog } from './AccessLog.tsx';
import { ArchiveButton } from './ArchiveButton.tsx';
import { Consents } from './Consents.tsx';
import { DeletionCard } from './deletion/DeletionCard.tsx';
import { hasPrivacyQuery } from './queries.ts';

const toSupport = (
  <ButtonLink href={paths.support} variant="quiet" size="compact">
    Открыть поддержку
  </ButtonLink>
);

const aside = (
  <Stack gap={4}>
    <ProfileSection title="Архив всех данных">
      <Text tone="muted">
        В одном файле: профиль, дневники ваши и ваших близких, переписка с врачами, анализы, снимки и другие файлы.
        Паролем он не защищён.
      </Text>
      <ArchiveButton />
    </ProfileSection>
    <DeletionCard />
  </Stack>
);

export function PrivacyScreen() {
  const hasPrivacy = useQuery(hasPrivacyQuery(useClient())).data;

  return (
    <Page title="Мои данные" back={{ href: paths.profile, label: 'Профиль' }}>
      {hasPrivacy === undefined && <Loader label="Загрузка" />}
      {hasPrivacy === false && (
        <Banner title="Через поддержку" action={toSupport}>
          Чтобы получить копию своих данных, отозвать согласие или удалить аккаунт, обратитесь в поддержку.
        </Banner>
      )}
      {hasPrivacy && (
        <>
          <Split side="end" aside={aside}>
            <Consents />
          </Split>
          <AccessLog />
        </>
      )}
    </Page>
  );
}
