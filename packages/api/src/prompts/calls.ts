import type { Client } from '../client/client.ts';
import { confirmCancellation } from '../reschedule/cancel.ts';
import { cancelMissedCall, clientCare } from './contract.ts';

export async function answerClientCare(client: Client, taskId: number, answer: 'yes' | 'no'): Promise<void> {
  await client.call(clientCare, { id: taskId, type: answer });
}

export function declineNewCall(client: Client, taskId: number): Promise<void> {
  return confirmCancellation(client, taskId, client.call(cancelMissedCall, { id: taskId }));
}
