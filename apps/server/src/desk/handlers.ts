import { isTaskClosed } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found } from '../calls/refusal.ts';
import { CLOSED_TEXT } from '../chat/automatic-texts.ts';
import { postMessage } from '../chat/messages.ts';
import { transact } from '../events/transact.ts';
import { toWireSpecialist } from '../profile/wire.ts';
import { lockTask, setStatus } from '../tasks/task-changes.ts';
import { listTasks, readTask } from '../tasks/task-views.ts';
import { toDeskTask } from '../tasks/wire.ts';
import { staff } from './tables.ts';

export const deskHandlers = {
  async deskMember(_, { db, caller }) {
    const [member] = await db.select().from(staff).where(eq(staff.id, caller.accountId));
    return { ...toWireSpecialist(found(member)), is_admin: caller.role === 'admin' };
  },

  deskTasks: (input, { db, caller }) => listTasks(db, caller, input, toDeskTask),

  deskTask: async ({ id }, { db, caller }) => toDeskTask(await readTask(db, caller, id)),

  async deskCloseTask({ id, conclusion }, call) {
    await transact(call, async (transaction) => {
      const task = await lockTask(transaction, id);
      if (isTaskClosed(task.status)) return;
      const text = conclusion?.trim();
      if (text) await postMessage(transaction, task, { type: 'admin', authorId: call.caller.accountId, text });
      await postMessage(transaction, task, { type: 'auto', text: CLOSED_TEXT });
      await setStatus(transaction, task, 'ended');
    });
    return toDeskTask(await readTask(call.db, call.caller, id));
  },
} satisfies HttpHandlers;
