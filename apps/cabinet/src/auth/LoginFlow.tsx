import { isPhoneRegistered, requestSignInCode, signInByCode, signInByPassword, type Client } from '@medcabinet/api';
import { createLoginMachine, loginStartOf, type LoginProgress, type LoginStart } from '@medcabinet/flows';
import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useBackButton } from '../app/back-button.ts';
import { useClient } from '../app/client-context.ts';
import { codeServices } from '../codes/code-services.ts';
import { readKeptProgress, useKeptProgress } from '../codes/kept-progress.ts';
import { LoginScreen } from './LoginScreen.tsx';

interface LoginFlowProps {
  /** Where another flow has handed back. Without it, login goes on from where a reload found it. */
  start: LoginStart | undefined;
  onHandOver: (next: 'restore' | 'registration', progress: LoginProgress) => void;
}

const KEPT_AS = 'login';

function loginMachineFor(client: Client, start: LoginStart | undefined) {
  return createLoginMachine(
    {
      ...codeServices(client, (phone, captchaToken) => requestSignInCode(client, phone, captchaToken)),
      isRegistered: (phone) => isPhoneRegistered(client, phone),
      confirmCode: (phone, code) => signInByCode(client, phone, code),
      checkPassword: (phone, password) => signInByPassword(client, phone, password),
    },
    start ?? readKeptProgress<LoginStart>(client, KEPT_AS),
  );
}

export function LoginFlow({ start, onHandOver }: LoginFlowProps) {
  const client = useClient();
  const [machine] = useState(() => loginMachineFor(client, start));
  const [snapshot, send, actor] = useMachine(machine);
  useKeptProgress(KEPT_AS, loginStartOf(snapshot), snapshot.matches('code') ? snapshot.context.phone : '');

  const changePhone = { type: 'CHANGE_PHONE' } as const;
  const hasExtraEntry = useBackButton(
    () => actor.getSnapshot().can(changePhone),
    () => send(changePhone),
  );

  const output = hasExtraEntry ? undefined : snapshot.output;
  const handOver = useEffectEvent(onHandOver);
  useEffect(() => {
    if (output?.next === 'cabinet') client.session.start(output.token, { isBorrowedDevice: output.isBorrowedDevice });
    else if (output) handOver(output.next, output.progress);
  }, [client, output]);

  return <LoginScreen snapshot={snapshot} send={send} />;
}
