import {
  accessSubjectTitle,
  dateInZone,
  failureOf,
  formatDate,
  readerRoleTitles,
  timeInZone,
  type AccessRecord,
} from '@medcabinet/domain';
import { Divider, ErrorState, Inline, ShowMore, Stack, StatusChip, Text, useTimeZone } from '@medcabinet/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { ProfileSection } from '../profile/ProfileSection.tsx';
import { accessLogQuery } from './queries.ts';
import { RowsSkeleton } from './RowsSkeleton.tsx';
import { visitsOf, type Looks } from './visits.ts';

function Visit({ looks }: { looks: Looks }) {
  const [{ readerName, role, personName, firstAt }] = looks;
  const timeZone = useTimeZone();
  const roleTitle = role ? readerRoleTitles[role] : 'Другой пользователь';
  const name = readerName ?? (role === 'observer' ? 'Удалённый аккаунт' : undefined);
  const hoursOf = (look: AccessRecord) =>
    [...new Set([look.firstAt, look.lastAt].map((at) => timeInZone(at, timeZone)))].join('–');

  return (
    <Stack gap={1}>
      <Inline gap={2} justify="between">
        <Text weight="strong">{name ?? roleTitle}</Text>
        {name && <StatusChip>{roleTitle}</StatusChip>}
      </Inline>
      <Text size="small" tone="muted">
        {formatDate(dateInZone(firstAt, timeZone))} · Чьи данные: {personName}
      </Text>
      {looks.map((look) => (
        <Text key={look.id}>
          {hoursOf(look)} · {accessSubjectTitle(look)}
        </Text>
      ))}
    </Stack>
  );
}

export function AccessLog() {
  const query = useInfiniteQuery(accessLogQuery(useClient()));
  const timeZone = useTimeZone();
  const records = query.data?.pages.flatMap((page) => page.records);
  const pages = query.data?.pages ?? [];
  const total = pages.at(-1)?.total ?? 0;
  const retry = () => void (query.isFetchNextPageError ? query.fetchNextPage() : query.refetch());

  return (
    <ProfileSection title="Кто открывал данные">
      <Text tone="muted">
        Все, кроме вас. Повторные просмотры за день собраны в одну запись. Не узнаёте кого-то? Напишите в поддержку.
      </Text>
      {query.isPending && <RowsSkeleton />}
      {records?.length === 0 && <Text>Ваши данные пока никто не открывал.</Text>}
      {records && records.length > 0 && (
        <Stack as="ul" gap={3}>
          {visitsOf(records, timeZone).map((looks) => (
            <Stack as="li" gap={3} key={looks[0].id}>
              <Divider />
              <Visit looks={looks} />
            </Stack>
          ))}
        </Stack>
      )}
      {query.isError && (
        <ErrorState message="Не удалось загрузить журнал" detail={failureOf(query.error).message} onRetry={retry} />
      )}
      {records && !query.isError && (query.hasNextPage || pages.length > 1) && (
        <ShowMore
          shown={records.length}
          total={query.hasNextPage ? total : records.length}
          isPending={query.isFetchingNextPage}
          onPress={() => void query.fetchNextPage()}
        />
      )}
    </ProfileSection>
  );
}
