import type { HttpHandlers } from '../calls/http-handlers.ts';
import { postMessage } from '../chat/messages.ts';
import { transact } from '../events/transact.ts';
import { cancelForPatient } from '../reschedule/cancel.ts';
import { lockTask, refuseChange } from '../tasks/task-changes.ts';
import { closePrompts, openPrompts } from './prompts.ts';

const CARE_ANSWERS = {
  yes: 'Предложение записаться на консультацию принято.',
  no: 'Предложение записаться на консультацию отклонено.',
};

export const promptHandlers = {
  clientCare: ({ id, type }, call) =>
    transact(call, async (transaction) => {
      const task = await lockTask(transaction, id);
      const wasOpen = await closePrompts(transaction, task, ['clientCare']);
      if (wasOpen) await postMessage(transaction, task, { type: 'auto', text: CARE_ANSWERS[type] });
      return {};
    }),

  cancelMissedCall: ({ id }, call) =>
    transact(call, async (transaction) => {
      const task = await lockTask(transaction, id);
      if (task.status === 'cancelled') return {};
      const open = await openPrompts(transaction.db, task, ['missedCall']);
      if (open.length === 0) throw refuseChange('Ответ на этот звонок больше не требуется.');
      await cancelForPatient(transaction, task);
      return {};
    }),
} satisfies HttpHandlers;
