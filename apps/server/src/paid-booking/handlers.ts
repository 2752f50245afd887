import { toRoubles } from '@medcabinet/domain';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { notFound } from '../calls/refusal.ts';
import { transact } from '../events/transact.ts';
import { readTask } from '../tasks/task-views.ts';
import { toPatientTask } from '../tasks/wire.ts';
import { freeCredit } from './credit.ts';
import { checkoutFor } from './pay.ts';
import { readBill } from './read-bill.ts';
import { storeUnpaid, updateUnfinished } from './unfinished.ts';

export const paidBookingHandlers = {
  async storeBooked(input, call) {
    const id = await transact(call, (transaction) => storeUnpaid(transaction, call, input));
    return toPatientTask(await readTask(call.db, call.caller, id), call.settings);
  },

  async updateTask(input, call) {
    await transact(call, (transaction) => updateUnfinished(transaction, call.caller.accountId, input));
    return toPatientTask(await readTask(call.db, call.caller, input.id), call.settings);
  },

  taskBill: ({ id }, call) => readBill(call, id),

  payTask: async ({ id }, call) => ({ payment_url: await checkoutFor(call, call.caller.accountId, id) }),

  async credit(_, { db, caller, settings }) {
    if (!settings.hasExtensions) throw notFound();
    return { amount: toRoubles(await freeCredit(db, caller.accountId)) };
  },
} satisfies HttpHandlers;
