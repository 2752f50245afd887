import { failureOf, isInconclusive } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { loadTask } from '../tasks/calls.ts';
import { cancelTask } from './contract.ts';

/** When no verdict comes, the task itself is asked whether it has been cancelled. */
export async function confirmCancellation(client: Client, id: number, request: Promise<unknown>): Promise<void> {
  try {
    await request;
  } catch (error) {
    const task = isInconclusive(failureOf(error)) ? await loadTask(client, id).catch(() => undefined) : undefined;
    if (task?.status !== 'cancelled') throw error;
  }
}

export function cancelOwnTask(client: Client, id: number): Promise<void> {
  return confirmCancellation(client, id, client.call(cancelTask, { id }));
}
