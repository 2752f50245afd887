import {
  confirmRestoreCode,
  requestRestoreCode,
  saveRestoredPassword,
  signInByPassword,
  type Client,
} from '@medcabinet/api';
import {
  createRestoreMachine,
  restoreStartOf,
  type LoginProgress,
  type RestoreSnapshot,
  type RestoreStart,
} from '@medcabinet/flows';
import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useBackButton } from '../../app/back-button.ts';
import { useClient } from '../../app/client-context.ts';
import { codeServices } from '../../codes/code-services.ts';
import { readKeptProgress, useKeptProgress } from '../../codes/kept-progress.ts';
import { RestoreScreen } from './RestoreScreen.tsx';

interface RestoreRouteProps {
  login: LoginProgress;
  onBack: (login: LoginProgress) => void;
}

/** By phone, so that the next person at this tab never picks up another's restore. */
const keptAs = ({ phone }: LoginProgress) => `restore.${phone}`;

function restoreMachineFor(client: Client, from: LoginProgress) {
  return createRestoreMachine(
    {
      ...codeServices(client, (login, captchaToken) => requestRestoreCode(client, login, captchaToken)),
      confirmCode: (login, code) => confirmRestoreCode(client, login, code),
      savePassword: (request) => saveRestoredPassword(client, request),
      signIn: ({ login, password, isRemembered }) => signInByPassword(client, login, password, isRemembered),
    },
    readKeptProgress<RestoreStart>(client, keptAs(from)),
  );
}

function stepBackFrom(snapshot: RestoreSnapshot) {
  if (snapshot.matches('code')) return snapshot.context.channel === 'sms' ? 'USE_PHONE' : 'USE_EMAIL';
  return snapshot.matches('unknownPhone') || snapshot.matches('email') ? 'USE_PHONE' : 'BACK_TO_LOGIN';
}

export function RestoreRoute({ login, onBack }: RestoreRouteProps) {
  const client = useClient();
  const [machine] = useState(() => restoreMachineFor(client, login));
  const [snapshot, send, actor] = useMachine(machine, { input: { progress: login } });
  const { channel, phone, email } = snapshot.context;
  const recipient = channel === 'sms' ? phone : email;
  useKeptProgress(keptAs(login), restoreStartOf(snapshot), snapshot.matches('code') ? recipient : '');

  const hasExtraEntry = useBackButton(
    () => actor.getSnapshot().status === 'active',
    () => send({ type: stepBackFrom(actor.getSnapshot()) }),
  );

  const output = hasExtraEntry ? undefined : snapshot.output;
  const handBack = useEffectEvent(onBack);
  useEffect(() => {
    if (output?.next === 'cabinet') client.session.start(output.token, { isBorrowedDevice: output.isBorrowedDevice });
    else if (output) handBack(output.progress);
  }, [client, output]);

  return <RestoreScreen snapshot={snapshot} send={send} />;
}
