import { defaultConfig } from '@medcabinet/api/contract';
import { isTaskUnfinished, toRoubles } from '@medcabinet/domain';
import { toSeconds } from '../calls/wire-values.ts';
import type { TaskRow } from '../tasks/tables.ts';

const { taskStatuses, paymentStatuses } = defaultConfig.ids;

/** The wire has no status for an unfinished task: it is a new one whose payment status says what it waits for. */
export function toWireStatus({ status, price, paidAt }: TaskRow) {
  const unpaid = status === 'slotLost' ? 'slotLost' : 'unpaid';
  return {
    task_status_id: taskStatuses[isTaskUnfinished(status) ? 'new' : status],
    ...(price !== null && {
      price: toRoubles(price),
      task_payment_status: paymentStatuses[paidAt === null ? unpaid : 'paid'],
      task_payment_date: paidAt === null ? null : toSeconds(paidAt),
    }),
  };
}
