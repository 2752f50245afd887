import { countUnsent, signOut } from '@medcabinet/api';
import { useState, type ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { loadOutboxScreens } from './load-outbox.ts';

/** Signing out wipes the outbox, so it asks first if anything is in it. Render `warning` beside the button. */
export function useSignOut(accountId: number | undefined) {
  const client = useClient();
  const [warning, setWarning] = useState<ReactNode>();
  const leave = () => void signOut(client);

  function askToSignOut() {
    const count = countUnsent(client.session);
    if (count === 0) return leave();
    const ofOthers = count - countUnsent(client.session, accountId);
    loadOutboxScreens().then(
      ({ SignOutWarning }) =>
        setWarning(
          <SignOutWarning count={count} ofOthers={ofOthers} onConfirm={leave} onClose={() => setWarning(undefined)} />,
        ),
      () => confirm('Есть неотправленные записи, ваши или другого аккаунта. Выйти и удалить их?') && leave(),
    );
  }

  return { askToSignOut, warning };
}
