import { failureOf, type Grants } from '@medcabinet/domain';
import { Button, ButtonLink, EmergencyNotice, EmptyState, ErrorState, Grid, Link, Page, Text } from '@medcabinet/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { familyQuery } from '../family/queries.ts';
import { useLiveGrants } from '../observers/queries.ts';
import { ReceivedCard } from '../observers/ReceivedCard.tsx';
import { PRIVACY_PATH } from '../privacy/privacy-path.ts';
import { profileQuery } from '../profile/queries.ts';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { useSupports } from '../shell/supports.ts';
import { diaryPaths } from './diary-paths.ts';
import { useDiaryPerson } from './diary-person.ts';
import { DiaryProvider } from './DiaryProvider.tsx';
import { DiarySwitcher } from './DiarySwitcher.tsx';
import { isShown } from './module-flags.ts';
import { DIARY_KEY } from './queries.ts';

/** What was recorded under a tariff that has lapsed is still the patient's to take. */
function ArchiveOffer() {
  if (!useSupports('privacy')) return null;
  return (
    <Text tone="muted" align="center">
      Если вы вели дневник раньше, записи сохранились. Их можно <Link href={PRIVACY_PATH}>скачать архивом</Link> и без
      тарифа.
    </Text>
  );
}

function NoTariff({ grants }: { grants: Grants | null | undefined }) {
  const { config } = useClient();
  if (grants?.received.length) {
    return (
      <Page title="Здоровье" tools={<DiarySwitcher />}>
        <Grid as="ul" column="wide" aria-label="Дневники близких">
          {grants.received.map((grant) => (
            <ReceivedCard key={grant.id} grant={grant} />
          ))}
        </Grid>
        <Text tone="muted">
          Свой дневник можно вести на <Link href={paths.tariffs}>тарифе</Link>, в который он входит.
        </Text>
        <ArchiveOffer />
      </Page>
    );
  }
  return (
    <Page title="Здоровье" tools={<DiarySwitcher />}>
      <EmptyState
        title="Дневник здоровья не входит в ваш тариф"
        action={<ButtonLink href={paths.tariffs}>Выбрать тариф</ButtonLink>}
      >
        В дневнике записывают давление, пульс, вес и лекарства, чтобы видеть перемены и показывать их врачу. Если у вас
        уже есть карта с дневником, <Link href={paths.cards}>добавьте её</Link>.
        {grants && isShown(config, 'OBSERVERS') && (
          <>
            {' '}
            Чтобы смотреть дневник близкого, тариф не нужен: <Link href={diaryPaths.observers}>введите его код</Link>.
          </>
        )}
      </EmptyState>
      <ArchiveOffer />
    </Page>
  );
}

function EndedGrant({ personId, onLeave }: { personId: number; onLeave: () => void }) {
  const queries = useQueryClient();
  useEffect(() => queries.removeQueries({ queryKey: [...DIARY_KEY, personId] }), [queries, personId]);
  return (
    <Page title="Здоровье">
      <EmptyState title="Доступ к этому дневнику закрыт" action={<Button onPress={onLeave}>К своему дневнику</Button>}>
        Чтобы увидеть его снова, попросите у владельца новый код.
      </EmptyState>
    </Page>
  );
}

/** Opens the diary once it is known whose it is, and that the tariff includes it. An observer needs no tariff. */
export function DiaryGate({ children }: { children: ReactNode }) {
  const client = useClient();
  const profile = useQuery(profileQuery(client));
  const family = useQuery(familyQuery(client));
  const grants = useLiveGrants();
  const { person, granted, endedGrantPersonId, observe } = useDiaryPerson();

  if (endedGrantPersonId) return <EndedGrant personId={endedGrantPersonId} onLeave={() => observe(undefined)} />;
  if (profile.data && person) {
    if (!profile.data.hasHealth && !granted) return <NoTariff grants={grants.data} />;
    return (
      <DiaryProvider key={person.id} accountId={profile.data.id} person={person} granted={granted}>
        {children}
      </DiaryProvider>
    );
  }

  const failed = [profile, family, grants].filter(({ isError }) => isError);
  const retry = () => failed.forEach(({ refetch }) => void refetch());
  return (
    <Page title="Здоровье">
      {failed[0] ? (
        <>
          <ErrorState message={failureOf(failed[0].error).message} onRetry={retry} />
          {/* Nothing of an observed person is kept for opening offline, and that must not lock one's own diary. */}
          {profile.data && family.data && <Button onPress={() => observe(undefined)}>К своему дневнику</Button>}
          <EmergencyNotice />
        </>
      ) : (
        <CardsSkeleton count={4} />
      )}
    </Page>
  );
}
