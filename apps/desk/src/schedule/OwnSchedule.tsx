import type { Client } from '@medcabinet/api';
import { failureOf } from '@medcabinet/domain';
import { ErrorState, Loader, Page } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { memberQuery } from '../app/member.ts';
import { ScheduleScreen } from './ScheduleScreen.tsx';

export function OwnSchedule({ client }: { client: Client }) {
  const { data: member, error, refetch } = useQuery(memberQuery(client));
  if (member) return <ScheduleScreen client={client} staffId={member.id} />;
  return (
    <Page title="Расписание" width="narrow">
      {error ? (
        <ErrorState message={failureOf(error).message} onRetry={() => void refetch()} />
      ) : (
        <Loader fill="section" />
      )}
    </Page>
  );
}
