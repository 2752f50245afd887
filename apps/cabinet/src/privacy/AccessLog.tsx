import {
  accessSubjectTitle,
  failureOf,
  formatDateTime,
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

function LogRow({ record }: { record: AccessRecord }) {
  const { readerName, role, personName, firstAt, lastAt } = record;
  const timeZone = useTimeZone();
  const roleTitle = role ? readerRoleTitles[role] : 'Другой пользователь';
  const name = readerName ?? (role === 'observer' ? 'Удалённый аккаунт' : undefined);
  const [first, last] = [timeInZone(firstAt, timeZone), timeInZone(lastAt, timeZone)];

  return (
    <Stack gap={1}>
      <Inline gap={2} justify="between">
        <Text weight="strong">{name ?? roleTitle}</Text>
        {name && <StatusChip>{roleTitle}</StatusChip>}
      </Inline>
      <Text>{accessSubjectTitle(record)}</Text>
      <Text size="small" tone="muted">
        {formatDateTime(firstAt, timeZone)}
        {last !== first && `–${last}`} · Чьи данные: {personName}
      </Text>
    </Stack>
  );
}

export function AccessLog() {
  const query = useInfiniteQuery(accessLogQuery(useClient()));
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
          {records.map((record) => (
            <Stack as="li" gap={3} key={record.id}>
              <Divider />
              <LogRow record={record} />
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
