import type { Transaction } from '../events/transact.ts';
import type { Services } from '../services.ts';
import { putInQueue } from './queue.ts';

/** A kind of slow work, listed in `job-kinds.ts`. Its payload is a small JSON object of ids. */
export interface Job<Payload extends object> {
  /** Stored with each job, so it must not change. */
  name: string;
  /** The pause before each retry. There is one attempt more than there are pauses. */
  retryDelaysMs?: readonly number[];
  /** Throws to be retried. It may run again after a crash, or find its subject deleted. `signal` means shutdown. */
  run(payload: Payload, services: Services, signal: AbortSignal): Promise<void>;
  /** Runs after the last attempt has failed, in the transaction that removes the job. */
  onFailure(payload: Payload, transaction: Transaction): Promise<void>;
}

/** The job starts once the transaction commits, and never if it rolls back. */
export async function enqueue<Payload extends object>(
  { db, announce }: Transaction,
  job: Job<Payload>,
  payload: NoInfer<Payload>,
): Promise<void> {
  await putInQueue(db, job.name, { payload, attempts: 0 });
  announce({ topic: 'job', kind: job.name });
}
