import { messageProblem } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { invalid, Refusal } from '../calls/refusal.ts';
import { announceChange } from '../chat/messages.ts';
import { transact } from '../events/transact.ts';
import type { Services } from '../services.ts';
import { tasks, type TaskRow } from '../tasks/tables.ts';
import { lockTask } from '../tasks/task-changes.ts';

type Feedback = Partial<Pick<TaskRow, 'rating' | 'thanks' | 'claim'>>;

const NOT_ENDED = 'Оставить отзыв можно только после завершения.';
const ALREADY_SENT = { thanks: 'Благодарность уже отправлена.', claim: 'Претензия уже отправлена.' };

function record(services: Services, id: number, feedbackFor: (task: TaskRow) => Feedback) {
  return transact(services, async (transaction) => {
    const task = await lockTask(transaction, id);
    if (task.status !== 'ended') throw new Refusal(409, { message: NOT_ENDED });
    await transaction.db
      .update(tasks)
      .set({ ...feedbackFor(task), feedbackAt: transaction.now })
      .where(eq(tasks.id, id));
    announceChange(transaction, task, { kind: 'task' });
    return {};
  });
}

export const rate = (services: Services, id: number, rating: number) => record(services, id, () => ({ rating }));

export async function leaveNote(services: Services, id: number, note: 'thanks' | 'claim', description: string) {
  const problem = messageProblem(description);
  if (problem) throw invalid({ description: problem });
  const text = description.trim();
  return record(services, id, (task) => {
    if (task[note] !== null && task[note] !== text) throw new Refusal(409, { message: ALREADY_SENT[note] });
    return { [note]: text };
  });
}
