import { Loader } from '@medcabinet/ui';
import { lazy, Suspense } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { LoginRoute } from '../auth/LoginRoute.tsx';
import { returnPathIn, signInPathFor } from '../auth/return-path.ts';
import { useSessionState } from './client-context.ts';
import { NotFoundScreen } from './NotFoundScreen.tsx';
import { paths } from './paths.ts';

const SignedInArea = lazy(async () => ({ default: (await import('../shell/SignedInArea.tsx')).SignedInArea }));

export function AppRoutes() {
  const { token, endedBy } = useSessionState();
  const location = useLocation();
  // Whoever signs in after a sign-out may be another person, and has no business on the last one's page.
  const signInPath = endedBy === 'signOut' ? paths.auth : signInPathFor(location);

  const signedInArea = (
    <Suspense fallback={<Loader fill="screen" />}>
      {/* Keyed, so that nothing loaded for one account is ever shown to the next. */}
      <SignedInArea key={token} />
    </Suspense>
  );

  return (
    <Routes>
      <Route index element={<Navigate to={token ? paths.tasks : paths.auth} replace />} />
      <Route path={paths.auth} element={token ? <Navigate to={returnPathIn(location)} replace /> : <LoginRoute />} />
      <Route path="/lk/*" element={token ? signedInArea : <Navigate to={signInPath} replace />} />
      <Route path="*" element={<NotFoundScreen />} />
    </Routes>
  );
}
