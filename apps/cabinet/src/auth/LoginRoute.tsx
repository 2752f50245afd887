import { isPhoneRegistered, requestSignInCode, signInByCode, signInByPassword, type Client } from '@medcabinet/api';
import { createLoginMachine } from '@medcabinet/flows';
import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import { useBackButton } from '../app/back-button.ts';
import { useClient } from '../app/client-context.ts';
import { codeServices } from '../codes/code-services.ts';
import { LoginScreen } from './LoginScreen.tsx';

function loginMachineFor(client: Client) {
  return createLoginMachine({
    ...codeServices(client),
    isRegistered: (phone) => isPhoneRegistered(client, phone),
    requestCode: (phone, captchaToken) => requestSignInCode(client, phone, captchaToken),
    confirmCode: (phone, code) => signInByCode(client, phone, code),
    checkPassword: (phone, password) => signInByPassword(client, phone, password),
  });
}

export function LoginRoute() {
  const client = useClient();
  const [machine] = useState(() => loginMachineFor(client));
  const [snapshot, send, actor] = useMachine(machine);
  const changePhone = { type: 'CHANGE_PHONE' } as const;
  const hasExtraEntry = useBackButton(
    () => actor.getSnapshot().can(changePhone),
    () => send(changePhone),
  );

  const output = hasExtraEntry ? undefined : snapshot.output;
  useEffect(() => {
    if (output?.next === 'cabinet') client.session.start(output.token, { isBorrowedDevice: output.isBorrowedDevice });
  }, [client, output]);

  return <LoginScreen snapshot={snapshot} send={send} />;
}
