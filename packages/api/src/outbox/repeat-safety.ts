import { createFailure, FailureError, failureOf } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { silenceKind } from '../client/transport.ts';
import type { Capability } from '../config/contract.ts';
import { isLostConnection } from './unsent.ts';

const COPY = 'capabilities';

/** Asks the back end, and remembers its answer for when there is no network. */
export async function learnCapabilities(client: Client): Promise<string[]> {
  const listed = await client.internal.listCapabilities();
  client.session.writeCopy(COPY, listed);
  return listed;
}

/** As `client.supports`, but rejects with no connection instead of answering "no". */
export async function surelySupports(client: Client, capability: Capability): Promise<boolean> {
  const listed = await learnCapabilities(client).catch((error: unknown): string[] => {
    if (isLostConnection(failureOf(error))) throw error;
    return [];
  });
  return listed.includes(capability);
}

/** Rejects with no connection: taking silence for "no" would send one write in two shapes, and so store it twice. */
export async function repeatsSafely(client: Client, capability: Capability): Promise<boolean> {
  if (silenceKind('unreachable') === 'offline') throw new FailureError(createFailure('offline'));
  return surelySupports(client, capability);
}

/** Whether to promise that a write will go by itself. It is checked again before it goes. */
export function mayRepeat({ session }: Client, capability: Capability): boolean {
  const listed = session.readCopy(COPY);
  return !Array.isArray(listed) || listed.includes(capability);
}
