import { mayReschedule } from '@medcabinet/api';
import { failureOf, isInconclusive, type Task } from '@medcabinet/domain';
import { createRescheduleMachine } from '@medcabinet/flows';
import { ButtonLink, ErrorState, Loader, Page } from '@medcabinet/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useMachine } from '@xstate/react';
import { useState } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { MissingPage } from '../shell/MissingPage.tsx';
import { taskQuery } from '../tasks/queries.ts';
import { pathOfTask } from '../tasks/task-path.ts';
import { RESCHEDULE_TITLE, RescheduleScreen } from './RescheduleScreen.tsx';
import { appointmentOf, timeServices } from './time-services.ts';

function Reschedule({ task }: { task: Task }) {
  const client = useClient();
  const queries = useQueryClient();
  const [machine] = useState(() =>
    createRescheduleMachine({ ...timeServices(client, queries), canReschedule: (id) => mayReschedule(client, id) }),
  );
  const [snapshot, send] = useMachine(machine, { input: { appointment: appointmentOf(task) } });
  return <RescheduleScreen snapshot={snapshot} send={send} />;
}

function TaskToMove({ id }: { id: number }) {
  const { data: task, error, refetch } = useQuery(taskQuery(useClient(), id));
  if (task)
    return task.kind === 'consultation' ? <Reschedule task={task} /> : <Navigate to={pathOfTask(task)} replace />;

  const failure = error && failureOf(error);
  const toList = <ButtonLink href={paths.tasks}>К консультациям</ButtonLink>;
  return (
    <Page title={RESCHEDULE_TITLE} width="narrow" back={{ href: paths.task(id), label: 'Консультация' }}>
      {failure ? (
        <ErrorState
          message={failure.message}
          detail={failure.detail}
          {...(isInconclusive(failure) ? { onRetry: () => void refetch() } : { action: toList })}
        />
      ) : (
        <Loader />
      )}
    </Page>
  );
}

export function RescheduleRoute() {
  const { taskId = '' } = useParams();
  return /^[1-9]\d{0,8}$/.test(taskId) ? <TaskToMove key={taskId} id={Number(taskId)} /> : <MissingPage />;
}
