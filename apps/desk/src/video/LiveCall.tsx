import { createCallLine, type Client } from '@medcabinet/api';
import { formatPhone, type VideoCall } from '@medcabinet/domain';
import { callViewOf, createCallMachine } from '@medcabinet/flows';
import { CallWindow } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useMachine } from '@xstate/react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { patientName } from '../tasks/patient-name.ts';
import { taskQuery } from '../tasks/queries.ts';

interface LiveCallProps {
  client: Client;
  taskId: number;
  call?: VideoCall;
  onClose: () => void;
}

export function LiveCall({ client, taskId, call, onClose }: LiveCallProps) {
  const task = useQuery(taskQuery(client, taskId)).data;
  const [line] = useState(() => createCallLine(client, { side: 'staff', taskId, call }));
  const [machine] = useState(() => createCallMachine(line));
  const [snapshot, send] = useMachine(machine);
  const streams = useSyncExternalStore(line.streams.subscribe, line.streams.get);

  useEffect(() => line.listen(send), [line, send]);
  useEffect(() => {
    if (snapshot.status === 'done') onClose();
  }, [snapshot.status, onClose]);

  return (
    <CallWindow
      view={callViewOf(snapshot)}
      onCommand={send}
      partner={task && { name: patientName(task.patient), detail: task.serviceName }}
      phone={task && formatPhone(task.patient.phone)}
      {...streams}
    />
  );
}
