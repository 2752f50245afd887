import { isPhoneRegistered, requestSignInCode, signInByCode, signInByPassword, type Client } from '@medcabinet/api';
import { createLoginMachine } from '@medcabinet/flows';
import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { LoginScreen } from './LoginScreen.tsx';

function loginMachineFor(client: Client) {
  return createLoginMachine({
    now: () => Date.now(),
    isRegistered: (phone) => isPhoneRegistered(client, phone),
    requestCode: (phone) => requestSignInCode(client, phone),
    confirmCode: (phone, code) => signInByCode(client, phone, code),
    checkPassword: (phone, password) => signInByPassword(client, phone, password),
  });
}

export function LoginRoute() {
  const client = useClient();
  const [machine] = useState(() => loginMachineFor(client));
  const [snapshot, send] = useMachine(machine);

  const { output } = snapshot;
  useEffect(() => {
    if (output?.next === 'cabinet') client.session.start(output.token, { isBorrowedDevice: output.isBorrowedDevice });
  }, [client, output]);

  return <LoginScreen snapshot={snapshot} send={send} />;
}
