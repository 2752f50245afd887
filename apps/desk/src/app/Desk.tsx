import type { Client, ListenToChats } from '@medcabinet/api';
import { UiProvider, useTimeZone } from '@medcabinet/ui';
import { useSyncExternalStore } from 'react';
import { useHref, useNavigate } from 'react-router-dom';
import { SignInRoute } from '../auth/SignInRoute.tsx';
import { Workplace } from './Workplace.tsx';

export function Desk({ client, chatTransport }: { client: Client; chatTransport?: ListenToChats }) {
  const { token } = useSyncExternalStore(client.session.subscribe, client.session.get);
  const navigate = useNavigate();
  const router = { navigate: (href: string) => void navigate(href), useHref };
  return (
    <UiProvider router={router} timeZone={useTimeZone()}>
      {token ? (
        <Workplace key={token} client={client} chatTransport={chatTransport} />
      ) : (
        <SignInRoute client={client} />
      )}
    </UiProvider>
  );
}
