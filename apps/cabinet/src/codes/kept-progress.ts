import type { Client } from '@medcabinet/api';
import { withResumedCode, type SentCodes } from '@medcabinet/flows';
import { useEffect } from 'react';
import { useClient } from '../app/client-context.ts';

/** Longer than a code lives. After that the flow starts over. */
const KEPT_MS = 15 * 60_000;

interface Kept<Progress> {
  until?: number;
  progress?: Progress;
}

/** What this tab held under the name before it was reloaded. Read it before the first effect, which may overwrite it. */
export function readKeptProgress<Progress>(client: Client, name: string): Progress | undefined {
  const kept = client.session.readProgress(name) as Kept<Progress> | null | undefined;
  return Date.now() < (kept?.until ?? 0) ? kept?.progress : undefined;
}

/**
 * Keeps a flow's progress across a reload of this tab, which a cheap phone does by itself while the SMS is being read.
 * `undefined` forgets it. The code of `awaitedRecipient` is then waited for again, not sent again.
 */
export function useKeptProgress<Progress extends { sentCodes: SentCodes }>(
  name: string,
  progress: Progress | undefined,
  awaitedRecipient: string,
): void {
  const { session } = useClient();
  // As text, so that an equal object from the next render is not written again.
  const text =
    progress && JSON.stringify({ ...progress, sentCodes: withResumedCode(progress.sentCodes, awaitedRecipient) });
  useEffect(() => {
    session.writeProgress(name, text && { until: Date.now() + KEPT_MS, progress: JSON.parse(text) as unknown });
  }, [session, name, text]);
}
