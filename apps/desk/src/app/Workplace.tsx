import { createChats, loadDeskMember, readPolicy, signOut, type Client, type ListenToChats } from '@medcabinet/api';
import { formatShortName } from '@medcabinet/domain';
import { AppShell, IconInbox } from '@medcabinet/ui';
import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { QueueScreen } from '../tasks/QueueScreen.tsx';
import { TASKS_KEY } from '../tasks/queries.ts';
import { TaskRoute } from '../tasks/TaskScreen.tsx';
import { BRAND } from './brand.ts';

export function Workplace({ client, chatTransport }: { client: Client; chatTransport?: ListenToChats }) {
  const [queries] = useState(() => new QueryClient({ defaultOptions: { queries: readPolicy } }));
  const memberQuery = { queryKey: ['member'], queryFn: () => loadDeskMember(client) };
  const member = useQuery(memberQuery, queries).data;
  const accountId = async () => (await queries.ensureQueryData(memberQuery)).id;
  const [chats] = useState(() => createChats(client, { viewer: 'staff', accountId, listen: chatTransport }));

  useEffect(() => chats.connect(() => void queries.invalidateQueries({ queryKey: TASKS_KEY })), [chats, queries]);

  return (
    <QueryClientProvider client={queries}>
      <AppShell
        brand={BRAND}
        items={[{ label: 'Очередь', href: '/', icon: IconInbox, isCurrent: true }]}
        person={member && { name: formatShortName(member), detail: member.speciality }}
        onSignOut={() => void signOut(client)}
      >
        <Routes>
          <Route index element={<QueueScreen client={client} />} />
          <Route path="tasks/:taskId" element={<TaskRoute client={client} chats={chats} />} />
          <Route path="*" element={<Navigate to="/" replace />} />
        </Routes>
      </AppShell>
    </QueryClientProvider>
  );
}
