import type { Client, SessionState } from '@medcabinet/api';
import { createContext, use, useSyncExternalStore } from 'react';

export const ClientContext = createContext<Client | undefined>(undefined);

export function useClient(): Client {
  const client = use(ClientContext);
  if (!client) throw new Error('This screen needs a ClientContext above it');
  return client;
}

export function useSessionState(): SessionState {
  const { session } = useClient();
  return useSyncExternalStore(session.subscribe, session.get, session.get);
}
