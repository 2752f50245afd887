import type { Client } from '@medcabinet/api';
import type { AwaitedCard } from '@medcabinet/domain';
import type { QueryClient } from '@tanstack/react-query';
import { accountIdOf } from '../profile/queries.ts';

// A draft, so that it outlives the trip to the checkout and a session that expires meanwhile.
const DRAFT = 'awaited-card';

export async function keepAwaitedCard(client: Client, queries: QueryClient, awaited: AwaitedCard | undefined) {
  client.session.writeDraft(await accountIdOf(client, queries), DRAFT, awaited);
}

/** Once a card has been announced, it must not pass for the proof of a later payment. */
export function forgetAwaitedCard(client: Client, queries: QueryClient): void {
  keepAwaitedCard(client, queries, undefined).catch(() => undefined);
}

export async function readAwaitedCard(client: Client, queries: QueryClient): Promise<AwaitedCard | undefined> {
  const stored = client.session.readDraft(await accountIdOf(client, queries), DRAFT) as AwaitedCard | undefined;
  return Array.isArray(stored?.knownCardIds) ? stored : undefined;
}
