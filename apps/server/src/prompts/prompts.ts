import { postMessage } from '../chat/messages.ts';
import type { Transaction } from '../events/transact.ts';
import type { TaskRow } from '../tasks/tables.ts';

export async function postMissedCallPrompt(transaction: Transaction, task: TaskRow): Promise<void> {
  await postMessage(transaction, task, { type: 'auto', text: 'Врачу не удалось до вас дозвониться.' });
}
