import { isProfileComplete } from '@medcabinet/domain';
import { useQuery } from '@tanstack/react-query';
import { Suspense, use, useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { lazyExtra } from '../app/lazy-screen.ts';
import { signInPathFor } from '../auth/return-path.ts';
import { profileQuery } from '../profile/queries.ts';
import { CallContext } from '../video/call-context.tsx';
import { setOwesProfile } from './owed-profile.ts';
import { occasionIn } from './welcome-state.ts';

const WelcomeDialog = lazyExtra(async () => (await import('./WelcomeDialog.tsx')).WelcomeDialog);

/** Meets whoever comes in, while the page loads its own data: sends an incomplete profile back, and greets the rest. */
export function Welcome() {
  const client = useClient();
  const location = useLocation();
  const navigate = useNavigate();
  const profile = useQuery(profileQuery(client)).data;
  const isIncomplete = profile !== undefined && !isProfileComplete(profile);
  const occasion = occasionIn(location);
  const [call] = use(CallContext);

  useEffect(() => {
    if (!isIncomplete) return;
    setOwesProfile(client, true);
    void navigate(signInPathFor(location), { replace: true });
  }, [isIncomplete, client, navigate, location]);

  if (!occasion || !profile || isIncomplete || call) return null;
  return (
    <Suspense>
      <WelcomeDialog occasion={occasion} profile={profile} />
    </Suspense>
  );
}
