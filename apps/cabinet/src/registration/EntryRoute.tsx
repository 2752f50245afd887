import { Loader } from '@medcabinet/ui';
import { Suspense, useState } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useClient, useSessionState } from '../app/client-context.ts';
import { lazyScreen } from '../app/lazy-screen.ts';
import { LoginRoute } from '../auth/LoginRoute.tsx';
import { GreetingContext } from './greeting-context.ts';
import { owesProfile } from './owed-profile.ts';
import { useGreeting } from './use-greeting.tsx';
import { entryFrom, isDeepLink } from './welcome-state.ts';

const CompletionRoute = lazyScreen(async () => (await import('./CompletionRoute.tsx')).CompletionRoute);

/** `/auth`: the sign-in for a visitor, the rest of registration for an incomplete profile, else the way in. */
export function EntryRoute() {
  const client = useClient();
  const location = useLocation();
  const { token } = useSessionState();
  const greeting = useGreeting(isDeepLink(location));
  const [wasVisitor, setWasVisitor] = useState(false);

  if (!token) {
    if (!wasVisitor) setWasVisitor(true);
    return (
      <GreetingContext value={greeting}>
        <LoginRoute />
      </GreetingContext>
    );
  }

  if (!owesProfile(client)) return <Navigate {...entryFrom(location, wasVisitor ? 'signIn' : undefined)} />;

  return (
    <Suspense fallback={<Loader fill="screen" />}>
      <CompletionRoute key={token} />
    </Suspense>
  );
}
