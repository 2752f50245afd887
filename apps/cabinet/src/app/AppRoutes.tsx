import { Loader } from '@medcabinet/ui';
import { Suspense } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { signInPathFor } from '../auth/return-path.ts';
import { EntryRoute } from '../registration/EntryRoute.tsx';
import { owesProfile } from '../registration/owed-profile.ts';
import { SignedInArea } from '../shell/lazy-signed-in-area.ts';
import { useClient, useSessionState } from './client-context.ts';
import { lazyScreen } from './lazy-screen.ts';
import { NotFoundScreen } from './NotFoundScreen.tsx';
import { paths } from './paths.ts';

const TemporaryTokenRoute = lazyScreen(
  async () => (await import('../auth/TemporaryTokenRoute.tsx')).TemporaryTokenRoute,
);

export function AppRoutes() {
  const { token, endedBy } = useSessionState();
  const client = useClient();
  const location = useLocation();
  // Whoever signs in after a sign-out may be another person, and has no business on the last one's page.
  const signInPath = endedBy === 'signOut' ? paths.auth : signInPathFor(location);
  const mayEnter = token !== undefined && !owesProfile(client);

  const signedInArea = (
    <Suspense fallback={<Loader fill="screen" />}>
      {/* Keyed, so that nothing loaded for one account is ever shown to the next. */}
      <SignedInArea key={token} />
    </Suspense>
  );

  return (
    <Routes>
      <Route index element={<Navigate to={mayEnter ? paths.tasks : paths.auth} replace />} />
      <Route path={paths.auth} element={<EntryRoute />} />
      <Route
        path="/temptoken/:token?"
        element={
          <Suspense fallback={<Loader fill="screen" />}>
            <TemporaryTokenRoute />
          </Suspense>
        }
      />
      <Route path="/lk/*" element={mayEnter ? signedInArea : <Navigate to={signInPath} replace />} />
      <Route path="*" element={<NotFoundScreen />} />
    </Routes>
  );
}
