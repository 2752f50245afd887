import { createChats } from '@medcabinet/api';
import { QueryClientProvider } from '@tanstack/react-query';
import { lazy, use, useEffect, useState } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { ChatsContext, ChatTransportContext } from '../chat/chats-context.ts';
import { SupportScreen } from '../support/SupportScreen.tsx';
import { TASKS_KEY } from '../tasks/queries.ts';
import { TasksScreen } from '../tasks/TasksScreen.tsx';
import { MissingPage } from './MissingPage.tsx';
import { createQueryClient } from './query-client.ts';
import { Shell } from './Shell.tsx';

const BookingRoute = lazy(async () => ({ default: (await import('../booking/BookingRoute.tsx')).BookingRoute }));
const TaskRoute = lazy(async () => ({ default: (await import('../tasks/TaskRoute.tsx')).TaskRoute }));
const CardsScreen = lazy(async () => ({ default: (await import('../cards/CardsScreen.tsx')).CardsScreen }));
const ProfileScreen = lazy(async () => ({ default: (await import('../profile/ProfileScreen.tsx')).ProfileScreen }));

/** Lives for one session: its cache and its chats go when the token does. */
export function SignedInArea() {
  const client = useClient();
  const transport = use(ChatTransportContext);
  const [queryClient] = useState(createQueryClient);
  const [chats] = useState(() => createChats(client, 'patient', transport));

  useEffect(
    () => chats.connect(() => void queryClient.invalidateQueries({ queryKey: TASKS_KEY })),
    [chats, queryClient],
  );

  return (
    <QueryClientProvider client={queryClient}>
      <ChatsContext value={chats}>
        <Routes>
          <Route element={<Shell />}>
            <Route index element={<Navigate to={paths.tasks} replace />} />
            <Route path="tasks" element={<TasksScreen />} />
            <Route path="tasks/get" element={<BookingRoute />} />
            <Route path="tasks/:taskId" element={<TaskRoute />} />
            <Route path="cards" element={<CardsScreen />} />
            <Route path="profile" element={<ProfileScreen />} />
            <Route path="support" element={<SupportScreen />} />
            <Route path="*" element={<MissingPage />} />
          </Route>
        </Routes>
      </ChatsContext>
    </QueryClientProvider>
  );
}
