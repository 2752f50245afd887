import { useEffect } from 'react';

export const loadOutboxScreens = () => import('./outbox-screens.ts');

/** For a page that writes: by the time the outbox's screens are needed there is no network to load them. */
export function useOutboxAtHand(): void {
  useEffect(() => void loadOutboxScreens().catch(() => undefined), []);
}
