import { SHARED_DAYS } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import type { Call } from '../calls/endpoint.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found, Refusal } from '../calls/refusal.ts';
import { postMessage } from '../chat/messages.ts';
import { transact } from '../events/transact.ts';
import { tasks } from '../tasks/tables.ts';
import { lockTask, refuseChange } from '../tasks/task-changes.ts';
import { consentState } from './consent.ts';
import { readSharedDiary } from './shared-diary.ts';

const GIVEN_TEXT = `Врачу открыты медкарта, лекарства и измерения за ${SHARED_DAYS} день. Доступ закроется вместе с консультацией.`;
const WITHDRAWN_TEXT = 'Доступ врача к медкарте, лекарствам и измерениям закрыт.';

const taskOf = async ({ db }: Call, id: number) => found((await db.select().from(tasks).where(eq(tasks.id, id)))[0]);

/** `null` withdraws. A repeat changes nothing and adds no line to the chat. */
function setReader(call: Call, id: number, diaryReaderId: number | null) {
  return transact(call, async (transaction) => {
    const task = await lockTask(transaction, id);
    const reader = { db: transaction.db, settings: call.settings };
    const before = await consentState(reader, task);
    if (diaryReaderId !== null) {
      if (before === 'unavailable')
        throw refuseChange('Открыть медкарту можно только врачу незавершённой консультации.');
      if (diaryReaderId !== task.specialistId)
        throw refuseChange('Консультацию теперь ведёт другой врач. Проверьте, кому вы открываете доступ.');
    }
    const diarySharedAt = diaryReaderId !== null && before !== 'given' ? transaction.now : task.diarySharedAt;
    await transaction.db.update(tasks).set({ diaryReaderId, diarySharedAt }).where(eq(tasks.id, id));
    const state = await consentState(reader, { ...task, diaryReaderId });
    if (state !== before)
      await postMessage(transaction, task, { type: 'auto', text: state === 'given' ? GIVEN_TEXT : WITHDRAWN_TEXT });
    return { state };
  });
}

export const consentHandlers = {
  diaryConsent: async ({ id }, call) => ({ state: await consentState(call, await taskOf(call, id)) }),

  giveDiaryConsent: ({ id, executor_id: doctorId }, call) => setReader(call, id, doctorId),

  withdrawDiaryConsent: ({ id }, call) => setReader(call, id, null),

  async deskDiaryConsent({ id }, call) {
    const task = await taskOf(call, id);
    const state = await consentState(call, task);
    return { state: state === 'unavailable' || task.specialistId === call.caller.accountId ? state : 'notDoctor' };
  },

  async deskDiary({ id }, call) {
    const task = await taskOf(call, id);
    if (task.specialistId !== call.caller.accountId || (await consentState(call, task)) !== 'given') {
      throw new Refusal(403, { message: 'Медкарту видит только врач открытой консультации, с согласия пациента.' });
    }
    return readSharedDiary(call, task.personId);
  },
} satisfies HttpHandlers;
