import { countUnsent, signOut } from '@medcabinet/api';
import { useState, type ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { loadOutboxScreens } from './load-outbox.ts';

/** Signing out wipes the outbox, so it asks first if anything is in it. Render `warning` beside the button. */
export function useSignOut() {
  const client = useClient();
  const [warning, setWarning] = useState<ReactNode>();
  const leave = () => void signOut(client);

  function askToSignOut() {
    const count = countUnsent(client.session);
    if (count === 0) return leave();
    loadOutboxScreens().then(
      ({ SignOutWarning }) =>
        setWarning(<SignOutWarning count={count} onConfirm={leave} onClose={() => setWarning(undefined)} />),
      () => confirm('Есть неотправленные записи. Выйти и удалить их?') && leave(),
    );
  }

  return { askToSignOut, warning };
}
