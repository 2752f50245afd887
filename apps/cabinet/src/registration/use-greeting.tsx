import { Suspense, useSyncExternalStore, type ReactNode } from 'react';
import { useClient, useSessionState } from '../app/client-context.ts';
import { lazyExtra } from '../app/lazy-screen.ts';
import { useHydrating } from '../first-paint/use-hydrating.ts';

const Greeting = lazyExtra(async () => (await import('./Greeting.tsx')).Greeting);

/** The tour, until it is closed on this device. Not for someone who has just left, or is on the way to some page. */
export function useGreeting(hasDestination: boolean): ReactNode {
  const { preferences } = useClient().session;
  const { endedBy } = useSessionState();
  const isPassed = useSyncExternalStore(preferences.subscribe, preferences.get, preferences.get).tour === 'passed';
  // The page is drawn in advance with the tour's room empty.
  if (useHydrating()) return <></>;
  if (isPassed || endedBy || hasDestination) return undefined;

  function close() {
    preferences.set('tour', 'passed');
    // The pressed button goes away with the tour.
    document.querySelector<HTMLElement>('main h1')?.focus();
  }

  return (
    <Suspense>
      <Greeting onClose={close} />
    </Suspense>
  );
}
