import { countUnsent, signInByLink, signOut, type Client } from '@medcabinet/api';
import { failureOf } from '@medcabinet/domain';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Navigate, useLocation, useNavigate, useParams } from 'react-router-dom';
import { useClient, useSessionState } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { entryFrom } from '../registration/welcome-state.ts';
import { TemporaryTokenScreen, type LinkStep } from './TemporaryTokenScreen.tsx';

const WITHOUT_TOKEN = '/temptoken';

async function switchTo(client: Client, temporaryToken: string) {
  const token = await signInByLink(client, temporaryToken);
  // What is unsent waits for its account, as it does after an expired session.
  const keepsDrafts = countUnsent(client.session) > 0;
  // Only now, so that a dead link signs nobody out. Awaited, because a new session cancels the old one's requests.
  if (client.session.get().token) await signOut(client, { keepsDrafts });
  client.session.start(token);
}

export function TemporaryTokenRoute() {
  const client = useClient();
  const location = useLocation();
  const navigate = useNavigate();
  const isSignedIn = useSessionState().token !== undefined;
  const [token] = useState(useParams().token);
  const [step, setStep] = useState<LinkStep | { name: 'signedIn' }>({ name: isSignedIn ? 'confirming' : 'exchanging' });
  const hasArrived = useRef(false);

  function exchange(temporaryToken: string) {
    switchTo(client, temporaryToken).then(
      () => setStep({ name: 'signedIn' }),
      (error: unknown) => setStep({ name: 'failed', failure: failureOf(error) }),
    );
  }

  const arrive = useEffectEvent(() => {
    // StrictMode runs an effect twice, and a second exchange would find the link spent.
    if (hasArrived.current || !token) return;
    hasArrived.current = true;
    void navigate(WITHOUT_TOKEN, { replace: true });
    if (!isSignedIn) exchange(token);
  });
  useEffect(() => arrive(), []);

  if (!token) return <Navigate to="/" replace />;
  // The welcome names whose cabinet the link has opened.
  if (step.name === 'signedIn') return <Navigate {...entryFrom(location, 'signIn')} />;
  return (
    <TemporaryTokenScreen
      step={step}
      isSignedIn={isSignedIn}
      onSignIn={() => {
        setStep({ name: 'exchanging' });
        exchange(token);
      }}
      onLeave={() => void navigate(isSignedIn ? paths.tasks : paths.auth, { replace: true })}
    />
  );
}
