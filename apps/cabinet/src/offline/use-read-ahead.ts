import type { Client } from '@medcabinet/api';
import type { QueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { loadOutboxScreens } from '../outbox/load-outbox.ts';

/** The page that was asked for gets the network first. */
const DELAY_MS = 4000;

/** Only where copies are kept and a service worker can open the pages that need them. */
export function useReadAhead(client: Client, queries: QueryClient): void {
  useEffect(() => {
    if (client.session.isBorrowed() || !('serviceWorker' in navigator)) return undefined;
    let isOver = false;
    async function read() {
      await navigator.serviceWorker.ready;
      const { readAheadForOffline } = await loadOutboxScreens();
      if (!isOver) await readAheadForOffline(client, queries);
    }
    const timer = setTimeout(() => void read().catch(() => undefined), DELAY_MS);
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [client, queries]);
}
