import { useEffect, type ReactNode } from 'react';
import { useHref, useLocation } from 'react-router-dom';
import { preloadRoute } from './preload-route.ts';

/** A finger that comes down on a link counts as a pointer over it. */
const INTENTS = ['pointerover', 'focusin'];

/** Fetches a page's code when a link to it is pointed at, touched or focused. `routes` are those under /lk. */
export function PreloadOnIntent({ routes }: { routes: ReactNode }) {
  const prefix = useHref('/lk');
  const { pathname } = useLocation();

  // A section shows its page only once its data is here. The page's code need not wait for that.
  useEffect(() => preloadRoute(routes, pathname.slice('/lk'.length)), [routes, pathname]);

  useEffect(() => {
    function preload({ target }: Event) {
      const link = target instanceof Element ? target.closest('a') : null;
      // A browser remembers a failed script, so none is asked for without a network.
      if (link?.origin !== location.origin || !link.pathname.startsWith(`${prefix}/`) || !navigator.onLine) return;
      preloadRoute(routes, link.pathname.slice(prefix.length));
    }
    INTENTS.forEach((name) => document.addEventListener(name, preload));
    return () => INTENTS.forEach((name) => document.removeEventListener(name, preload));
  }, [routes, prefix]);

  return null;
}
