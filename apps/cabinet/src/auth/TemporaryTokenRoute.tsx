import { signInByLink, signOut } from '@medcabinet/api';
import { failureOf } from '@medcabinet/domain';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
import { useClient, useSessionState } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { TemporaryTokenScreen, type LinkStep } from './TemporaryTokenScreen.tsx';

const WITHOUT_TOKEN = '/temptoken';

export function TemporaryTokenRoute() {
  const client = useClient();
  const navigate = useNavigate();
  const isSignedIn = useSessionState().token !== undefined;
  const [token] = useState(useParams().token);
  const [step, setStep] = useState<LinkStep | { name: 'signedIn' }>({ name: isSignedIn ? 'confirming' : 'exchanging' });
  const hasArrived = useRef(false);

  async function exchange(temporaryToken: string) {
    try {
      const sessionToken = await signInByLink(client, temporaryToken);
      // Only now, so that a dead link signs nobody out. Awaited, because a new session cancels the old one's requests.
      if (client.session.get().token) await signOut(client);
      client.session.start(sessionToken);
      setStep({ name: 'signedIn' });
    } catch (error) {
      setStep({ name: 'failed', failure: failureOf(error) });
    }
  }

  const arrive = useEffectEvent(() => {
    // StrictMode runs an effect twice, and a second exchange would find the link spent.
    if (hasArrived.current || !token) return;
    hasArrived.current = true;
    void navigate(WITHOUT_TOKEN, { replace: true });
    if (!isSignedIn) void exchange(token);
  });
  useEffect(() => arrive(), []);

  if (!token || step.name === 'signedIn') return <Navigate to="/" replace />;
  return (
    <TemporaryTokenScreen
      step={step}
      isSignedIn={isSignedIn}
      onSignIn={() => {
        setStep({ name: 'exchanging' });
        void exchange(token);
      }}
      onLeave={() => void navigate(isSignedIn ? paths.tasks : paths.auth, { replace: true })}
    />
  );
}
