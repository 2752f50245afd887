import { loadSchedule, saveSchedule, type Client } from '@medcabinet/api';
import { applyScheduleEdit, failureOf, scheduleProblems } from '@medcabinet/domain';
import { ErrorState, Page, Skeleton, SkeletonGroup, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { Editor, FieldGroup } from '../editing/Editor.tsx';
import { AbsencesField } from './AbsencesField.tsx';
import { toForm, toSchedule, type ScheduleForm } from './schedule-form.ts';
import { WeekField } from './WeekField.tsx';

const TITLE = 'Расписание';

/** An unfinished period is left to its own field, which says what it lacks. */
function problemsOf(form: ScheduleForm) {
  return scheduleProblems(toSchedule({ ...form, absences: [] }));
}

interface ScheduleScreenProps {
  client: Client;
  staffId: number;
  /** Given when an admin opens somebody else's. */
  owner?: { name: string; list: { href: string; label: string } };
}

export function ScheduleScreen({ client, staffId, owner }: ScheduleScreenProps) {
  const { data, error, refetch } = useQuery({
    queryKey: ['schedule', staffId],
    queryFn: () => loadSchedule(client, staffId),
    // An edit is told from what the form opened with, so that must not change under it.
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });

  if (!data) {
    return (
      <Page title={TITLE} subtitle={owner?.name} back={owner?.list} width="narrow">
        {error ? (
          <ErrorState message={failureOf(error).message} onRetry={() => void refetch()} />
        ) : (
          <SkeletonGroup>
            <Skeleton shape="block" />
            <Skeleton shape="block" />
          </SkeletonGroup>
        )}
      </Page>
    );
  }

  return (
    <Editor<ScheduleForm>
      client={client}
      title={TITLE}
      subtitle={owner?.name}
      list={owner?.list}
      saved={toForm(data)}
      problemsOf={problemsOf}
      save={async (form) =>
        saveSchedule(client, staffId, applyScheduleEdit(data, toSchedule(form), await loadSchedule(client, staffId)))
      }
      savedMessage="Расписание сохранено"
    >
      {(bind, { shifts }) => (
        <>
          <FieldGroup title="Обычная неделя">
            <Text tone="muted">
              {shifts.length === 0 && 'Пока часов приёма нет, записаться нельзя. '}
              Время московское, приём длится полчаса. Чтобы сделать перерыв, разделите день на два интервала.
            </Text>
            <WeekField {...bind('shifts')} />
          </FieldGroup>
          <FieldGroup title="Отпуск и праздники">
            <AbsencesField {...bind('absences')} />
          </FieldGroup>
        </>
      )}
    </Editor>
  );
}
