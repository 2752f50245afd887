import { loadCurrentCall, type Client } from '@medcabinet/api';
import type { VideoCall } from '@medcabinet/domain';
import { createContext, useEffect, useState, type ReactNode } from 'react';
import { LiveCall } from './LiveCall.tsx';

/** Opens the window for a call about a task. Absent while a window is open. */
export const CallTaskContext = createContext<((taskId: number) => void) | undefined>(undefined);

/** Holds the call above the routes, so that staff can open any page while they talk, and finds it after a reload. */
export function DeskCalls({ client, children }: { client: Client; children: ReactNode }) {
  const [shown, show] = useState<{ taskId: number; call?: VideoCall }>();

  useEffect(() => {
    // If this fails, dialling the same patient again leads back into the call.
    loadCurrentCall(client).then(
      (call) => call && show((open) => open ?? { taskId: call.taskId, call }),
      () => undefined,
    );
  }, [client]);

  return (
    <CallTaskContext value={shown ? undefined : (taskId) => show({ taskId })}>
      {children}
      {shown && <LiveCall client={client} {...shown} onClose={() => show(undefined)} />}
    </CallTaskContext>
  );
}
