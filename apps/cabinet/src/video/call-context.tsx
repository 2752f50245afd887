import type { VideoCall } from '@medcabinet/domain';
import { createContext, useState, type ReactNode } from 'react';

/** With no call, the patient only checks the devices. */
type Shown = { call?: VideoCall } | undefined;

export const CallContext = createContext<[Shown, (next: Shown) => void]>([undefined, () => {}]);

/** One window at a time: a call that rings replaces a device check or the last call's outcome. */
export function CallProvider({ children }: { children: ReactNode }) {
  return <CallContext value={useState<Shown>()}>{children}</CallContext>;
}
