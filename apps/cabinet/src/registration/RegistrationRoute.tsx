import { registerByCode, requestRegistrationCode, type Client } from '@medcabinet/api';
import { createRegistrationMachine, type SentCodes } from '@medcabinet/flows';
import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { codeServices } from '../codes/code-services.ts';
import { readKeptProgress, useKeptProgress } from '../codes/kept-progress.ts';
import { setOwesProfile } from './owed-profile.ts';
import { RegistrationScreen } from './RegistrationScreen.tsx';

const KEPT = 'registration';

interface Progress {
  phone: string;
  documentsVersion: string;
  sentCodes: SentCodes;
}

interface RegistrationRouteProps {
  phone: string;
  isBorrowedDevice: boolean;
  onChangePhone: () => void;
}

function machineFor(client: Client) {
  return createRegistrationMachine({
    ...codeServices(client, (phone, captchaToken) => requestRegistrationCode(client, phone, captchaToken)),
    confirmCode: (phone, code) => registerByCode(client, phone, code),
  });
}

export function RegistrationRoute({ phone, isBorrowedDevice, onChangePhone }: RegistrationRouteProps) {
  const client = useClient();
  const { documentsVersion } = client.config;
  const [{ machine, kept }] = useState(() => ({
    machine: machineFor(client),
    kept: readKeptProgress<Progress>(client, KEPT),
  }));
  const [snapshot, send] = useMachine(machine, { input: { phone } });
  const { sentCodes } = snapshot.context;
  useKeptProgress(KEPT, snapshot.matches('code') ? { phone, documentsVersion, sentCodes } : undefined, phone);

  useEffect(() => {
    // Consent holds only for the phone and the documents that it was given for.
    if (kept?.phone === phone && kept.documentsVersion === documentsVersion) {
      send({ type: 'RESUME', phone, sentCodes: kept.sentCodes });
    }
  }, [kept, phone, documentsVersion, send]);

  const { output } = snapshot;
  const leave = useEffectEvent(() => {
    if (output?.next !== 'completion') return onChangePhone();
    client.session.start(output.token, { isBorrowedDevice });
    setOwesProfile(client, true);
  });
  useEffect(() => {
    if (output) leave();
  }, [output]);

  return <RegistrationScreen snapshot={snapshot} send={send} />;
}
