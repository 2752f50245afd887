import type { InputOf, operations } from '@medcabinet/api/contract';
import { inquiryProblem } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { countAttempt } from '../auth/attempt-limits.ts';
import type { Caller } from '../auth/sessions.ts';
import { accounts } from '../auth/tables.ts';
import { found, invalid } from '../calls/refusal.ts';
import { announceChange, postMessage } from '../chat/messages.ts';
import { onlyRow } from '../database/database.ts';
import { transact, type Transaction } from '../events/transact.ts';
import { attachFiles } from '../files/attachments.ts';
import type { Services } from '../services.ts';
import { findService, supportServiceId } from '../support/support-service.ts';
import { tasks } from '../tasks/tables.ts';
import { takeTurn } from '../tasks/take-turn.ts';
import { readTask } from '../tasks/task-views.ts';
import { toPatientTask } from '../tasks/wire.ts';
import { acceptedText } from './accepted-text.ts';

type Input = Pick<InputOf<typeof operations.askQuestion>, 'description' | 'answer_type' | 'files'>;

type Particulars = Pick<typeof tasks.$inferInsert, 'kind' | 'answers' | 'serviceId' | 'cardClientId' | 'callAt'>;

/**
 * Opens a question or an appeal, or for a repeated key gives the one opened before.
 * `particulars` is asked only for a new one, so that a repeat is not refused because its time has passed.
 */
export async function openInquiry(
  call: Services & { caller: Caller; idempotencyKey?: string },
  input: Input,
  particulars: (transaction: Transaction) => Particulars | Promise<Particulars>,
) {
  const { caller, settings, idempotencyKey } = call;
  const { accountId } = caller;
  const problem = inquiryProblem(input.description);
  if (problem) throw invalid({ description: problem });
  await countAttempt(call, 'inquiriesByAccount', String(accountId));

  const id = await transact(call, async (transaction) => {
    const { db, now } = transaction;
    const { holder, earlier } = await takeTurn(transaction, accountId, idempotencyKey);
    if (earlier) return earlier.id;

    const { phone } = onlyRow(await db.select().from(accounts).where(eq(accounts.id, accountId)));
    const values = {
      ...(await particulars(transaction)),
      accountId,
      personId: found(holder).id,
      // Never the area of the service that an appeal is about: it may be a complaint about those very doctors.
      areaId: (await findService(db, supportServiceId(settings)))?.areaId,
      status: 'new' as const,
      description: input.description.trim(),
      answerType: input.answer_type,
      callPhone: input.answer_type === 'phone' ? phone : null,
      idempotencyKey,
      createdAt: now,
    };
    const task = onlyRow(await db.insert(tasks).values(values).returning());
    await attachFiles(transaction, accountId, input.files, { taskId: task.id });
    announceChange(transaction, task, { kind: 'task' });
    await postMessage(transaction, task, { type: 'auto', text: acceptedText(task) });
    return task.id;
  });
  return toPatientTask(await readTask(call.db, caller, id), settings);
}
