import { confirmDeskSignIn, signInAtDesk, type Client } from '@medcabinet/api';
import type { StaffChallenge } from '@medcabinet/domain';
import { createStaffSignInMachine } from '@medcabinet/flows';
import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import { SignInScreen } from './SignInScreen.tsx';

const PROGRESS = 'staff-sign-in';

export function SignInRoute({ client }: { client: Client }) {
  const { session } = client;
  const [machine] = useState(() =>
    createStaffSignInMachine({
      checkPassword: (login, password) => signInAtDesk(client, login, password),
      checkCode: (ticket, code) => confirmDeskSignIn(client, ticket, code),
    }),
  );
  const [snapshot, send] = useMachine(machine);
  const { challenge } = snapshot.context;

  // A phone may reload the tab while its owner is in the authenticator app.
  const [kept] = useState(() => session.readProgress(PROGRESS) as StaffChallenge | undefined);
  useEffect(() => kept && send({ type: 'RESUME', challenge: kept }), [kept, send]);
  useEffect(() => session.writeProgress(PROGRESS, challenge), [session, challenge]);

  return <SignInScreen snapshot={snapshot} send={send} hasExpired={session.get().endedBy === 'expiry'} />;
}
