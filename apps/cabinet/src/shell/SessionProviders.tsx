import { createChats, readPolicy, writePolicy } from '@medcabinet/api';
import { ToastProvider } from '@medcabinet/ui';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { use, useEffect, useState, type ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { ChatsContext, ChatTransportContext } from '../chat/chats-context.ts';
import { keepQueriesForOffline } from '../offline/kept-queries.ts';
import { useReadAhead } from '../offline/use-read-ahead.ts';
import { accountIdOf } from '../profile/queries.ts';
import { TASKS_KEY } from '../tasks/queries.ts';
import { CallProvider } from '../video/call-context.tsx';

/** Lives for one session: its cache and its chats go when the token does. */
export function SessionProviders({ children }: { children: ReactNode }) {
  const client = useClient();
  const transport = use(ChatTransportContext);
  const [queries] = useState(
    () => new QueryClient({ defaultOptions: { queries: readPolicy, mutations: writePolicy } }),
  );
  const [chats] = useState(() =>
    createChats(client, { viewer: 'patient', accountId: () => accountIdOf(client, queries), listen: transport }),
  );

  useEffect(() => keepQueriesForOffline(client, queries), [client, queries]);
  useReadAhead(client, queries);
  useEffect(() => chats.connect(() => void queries.invalidateQueries({ queryKey: TASKS_KEY })), [chats, queries]);

  return (
    <QueryClientProvider client={queries}>
      <ChatsContext value={chats}>
        <ToastProvider>
          <CallProvider>{children}</CallProvider>
        </ToastProvider>
      </ChatsContext>
    </QueryClientProvider>
  );
}
