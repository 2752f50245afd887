import type { HttpHandlers } from '../calls/http-handlers.ts';
import { postMessage } from '../chat/messages.ts';
import { transact } from '../events/transact.ts';
import { cancelForPatient } from '../reschedule/cancel.ts';
import { hasAnswer } from '../reschedule/staff-answer.ts';
import { lockTask, refuseChange } from '../tasks/task-changes.ts';
import { closePrompts } from './prompts.ts';

const CARE_ANSWERS = {
  yes: 'Предложение записаться на консультацию принято.',
  no: 'Предложение записаться на консультацию отклонено.',
};

const NO_NEW_CALL = 'Повторного звонка не будет. Консультация продолжается в чате.';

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
      const wasOpen = await closePrompts(transaction, task, ['missedCall']);
      if (!wasOpen) throw refuseChange('Ответ на этот звонок больше не требуется.');
      const isUnderWay = await hasAnswer(transaction.db, id);
      if (isUnderWay) await postMessage(transaction, task, { type: 'auto', text: NO_NEW_CALL });
      else await cancelForPatient(transaction, task);
      return {};
    }),
} satisfies HttpHandlers;
