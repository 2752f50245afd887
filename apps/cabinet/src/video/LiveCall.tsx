import { createCallLine } from '@medcabinet/api';
import type { VideoCall } from '@medcabinet/domain';
import { createCallMachine } from '@medcabinet/flows';
import { useMachine } from '@xstate/react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useClient } from '../app/client-context.ts';
import { CallScreen } from './CallScreen.tsx';

export function LiveCall({ call, onClose }: { call?: VideoCall; onClose: () => void }) {
  const client = useClient();
  const [line] = useState(() => createCallLine(client, { side: 'patient', call }));
  const [machine] = useState(() => createCallMachine(line));
  const [snapshot, send] = useMachine(machine);
  const streams = useSyncExternalStore(line.streams.subscribe, line.streams.get);

  useEffect(() => line.listen(send), [line, send]);
  useEffect(() => {
    if (snapshot.status === 'done') onClose();
  }, [snapshot.status, onClose]);

  return <CallScreen snapshot={snapshot} send={send} {...streams} />;
}
