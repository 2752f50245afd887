import { changeRefusals, taskEndings } from '@medcabinet/domain';
import { returnConsultation } from '../cards/held-cards.ts';
import { postMessage } from '../chat/messages.ts';
import type { Transaction } from '../events/transact.ts';
import { creditCancelled } from '../paid-booking/credit.ts';
import { closePrompts, TIME_PROMPTS } from '../prompts/prompts.ts';
import type { TaskRow } from '../tasks/tables.ts';
import { refuseChange, setStatus } from '../tasks/task-changes.ts';
import { hasAnswer, hasWrittenAnswer } from './staff-answer.ts';

interface Notice {
  text: string;
  /** The member of staff on whose behalf it is sent, which makes it unread for the patient. */
  authorId?: number | null;
}

/** The task must be locked and open: the lock is what returns its consultation only once. */
export async function cancel(transaction: Transaction, task: TaskRow, { text, authorId }: Notice): Promise<void> {
  const spentCard = task.kind === 'consultation' && task.price === null ? task.cardClientId : null;
  // The card before the slot, as in a booking, or the two could wait for each other.
  if (spentCard !== null) await returnConsultation(transaction.db, spentCard);
  await setStatus(transaction, task, 'cancelled');
  await closePrompts(transaction, task, TIME_PROMPTS);
  const whole = spentCard === null ? text : `${text} Она не будет списана с карты.`;
  await postMessage(transaction, task, { type: 'auto', text: whole, authorId });
  await creditCancelled(transaction, task);
}

export async function cancelForPatient(transaction: Transaction, task: TaskRow): Promise<void> {
  const { closed, cancelled } = taskEndings[task.kind];
  if (task.status === 'ended') throw refuseChange(`${closed}, отменять уже нечего.`);
  if (task.kind === 'consultation' && (await hasAnswer(transaction.db, task.id))) {
    throw refuseChange(changeRefusals[(await hasWrittenAnswer(transaction.db, task.id)) ? 'answered' : 'talked']);
  }
  await cancel(transaction, task, { text: `${cancelled}.` });
}
