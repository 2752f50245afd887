import { changeRefusals } from '@medcabinet/domain';
import { toWireDays, toWireSlots } from '../booking/wire.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { transact } from '../events/transact.ts';
import { lockTask, refuseChange } from '../tasks/task-changes.ts';
import { readTask } from '../tasks/task-views.ts';
import { cancelForPatient } from './cancel.ts';
import { move, moveObstacle, slotsFor } from './move.ts';

export const rescheduleHandlers = {
  async canRescheduleTask({ id }, { db, caller }) {
    const reason = await moveObstacle(db, (await readTask(db, caller, id)).task);
    return { can_reschedule: reason === undefined, reason };
  },

  async taskDates({ id }, { db, caller, now }) {
    const { task } = await readTask(db, caller, id);
    return toWireDays(await slotsFor(db, task, now()), now());
  },

  async taskSlots({ id, consultation_date: day }, { db, caller, now, settings }) {
    const { task } = await readTask(db, caller, id);
    return toWireSlots(await slotsFor(db, task, now()), day, settings);
  },

  async setDatetime(input, call) {
    await transact(call, (transaction) => move(transaction, input));
    return {};
  },

  cancelTask: ({ id }, call) =>
    transact(call, async (transaction) => {
      const task = await lockTask(transaction, id);
      if (task.kind === 'consultation' && task.status === 'info') throw refuseChange(changeRefusals.awaitsInfo);
      if (task.status !== 'cancelled') await cancelForPatient(transaction, task);
      return {};
    }),
} satisfies HttpHandlers;
