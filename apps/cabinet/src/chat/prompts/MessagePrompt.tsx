import { answerClientCare, declineNewCall, type ChatMessage } from '@medcabinet/api';
import { isPrompt, isTaskClosed, type Task } from '@medcabinet/domain';
import { createClientCareMachine, createMissedCallMachine, createSelectTimeslotMachine } from '@medcabinet/flows';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { useClient } from '../../app/client-context.ts';
import { paths } from '../../app/paths.ts';
import { reloadAfterChange } from '../../booking/after-change.ts';
import { appointmentOf, timeServices } from '../../reschedule/time-services.ts';
import { taskQuery } from '../../tasks/queries.ts';
import { ClientCarePrompt } from './ClientCarePrompt.tsx';
import { MissedCallPrompt } from './MissedCallPrompt.tsx';
import { SelectTimeslotPrompt } from './SelectTimeslotPrompt.tsx';

interface LivePromptProps {
  task: Task;
  isEnabled: boolean;
}

function useDisabling(isEnabled: boolean, { status }: { status: string }, send: (event: { type: 'DISABLE' }) => void) {
  useEffect(() => {
    if (!isEnabled && status === 'active') send({ type: 'DISABLE' });
  }, [isEnabled, status, send]);
}

function SelectTimeslot({ task, isEnabled }: LivePromptProps) {
  const client = useClient();
  const queries = useQueryClient();
  const [machine] = useState(() => createSelectTimeslotMachine(timeServices(client, queries)));
  const [snapshot, send] = useMachine(machine, { input: { appointment: appointmentOf(task), isEnabled } });
  useDisabling(isEnabled, snapshot, send);
  return <SelectTimeslotPrompt snapshot={snapshot} send={send} />;
}

function MissedCall({ task, isEnabled }: LivePromptProps) {
  const client = useClient();
  const queries = useQueryClient();
  const [machine] = useState(() =>
    createMissedCallMachine({
      ...timeServices(client, queries),
      cancelCall: (taskId) => declineNewCall(client, taskId).finally(() => reloadAfterChange(queries)),
    }),
  );
  const [snapshot, send] = useMachine(machine, { input: { appointment: appointmentOf(task), isEnabled } });
  useDisabling(isEnabled, snapshot, send);
  return <MissedCallPrompt snapshot={snapshot} send={send} />;
}

function ClientCare({ task, isEnabled }: LivePromptProps) {
  const client = useClient();
  const [machine] = useState(() => createClientCareMachine({ decline: (id) => answerClientCare(client, id, 'no') }));
  const [snapshot, send] = useMachine(machine, { input: { taskId: task.id, isEnabled } });
  useDisabling(isEnabled, snapshot, send);
  const { booking } = snapshot.context;
  return (
    <>
      <ClientCarePrompt snapshot={snapshot} send={send} isFirst={task.kind !== 'consultation'} />
      {booking && <Navigate to={paths.clientCareBooking(booking.relatedTaskId)} />}
    </>
  );
}

const PROMPTS = { selectTimeslot: SelectTimeslot, missedCall: MissedCall, clientCare: ClientCare };

/** Runs the machine of the prompt that a message carries. */
export function MessagePrompt({ message: { payload }, taskId }: { message: ChatMessage; taskId: number }) {
  const task = useQuery({ ...taskQuery(useClient(), taskId), refetchInterval: false, refetchOnMount: false }).data;
  if (!task || !isPrompt(payload)) return null;

  const Prompt = PROMPTS[payload.kind];
  // A follow-up is offered for after the consultation; a new time makes sense only before its end.
  const isOutlived = payload.kind !== 'clientCare' && isTaskClosed(task.status);
  return <Prompt task={task} isEnabled={payload.isEnabled && !isOutlived} />;
}
