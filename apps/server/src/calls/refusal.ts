import { reasonCodes, type ErrorReply, type SocketErrorReply } from '@medcabinet/api/contract';
import { failureMessages, reasonMessages, type FailureReason } from '@medcabinet/domain';
import { isOutage } from '../database/outage.ts';
import { isOutOfRoom, StoreUnavailable } from '../files/storage-faults.ts';
import { logFault } from '../log-fault.ts';

const OUTAGE_RETRY_MS = 5000;
const NO_ROOM = 'Не удалось сохранить: на сервере закончилось место. Попробуйте позже или сообщите в поддержку.';

/** An answer of "no" that is fit to send to the caller. */
export class Refusal extends Error {
  readonly status: number;
  readonly reply: ErrorReply;
  readonly retryAfterSeconds: number | undefined;

  constructor(status: number, reply: ErrorReply, retryAfterMs?: number) {
    super(reply.message);
    this.status = status;
    this.reply = reply;
    this.retryAfterSeconds = retryAfterMs === undefined ? undefined : Math.max(1, Math.ceil(retryAfterMs / 1000));
  }

  toSocketReply(): SocketErrorReply {
    return { status: this.status, ...this.reply };
  }
}

export function because(reason: FailureReason): ErrorReply {
  return { message: reasonMessages[reason], code: reasonCodes[reason] };
}

export const notFound = () => new Refusal(404, { message: failureMessages.notFound });

export function found<Row>(row: Row | undefined): Row {
  if (row === undefined) throw notFound();
  return row;
}

export function invalid(problems: Record<string, string>): Refusal {
  const errors = Object.fromEntries(Object.entries(problems).map(([field, problem]) => [field, [problem]]));
  return new Refusal(422, { message: failureMessages.invalid, errors });
}

export function refuseAny(problems: Record<string, string>): void {
  if (Object.keys(problems).length > 0) throw invalid(problems);
}

/** Anything but a refusal is our fault: it is logged, and the caller learns nothing of it. */
export function toRefusal(error: unknown, during: string, requestId?: string): Refusal {
  if (error instanceof Refusal) return error;
  logFault(during, error, requestId);
  if (isOutOfRoom(error)) return new Refusal(507, { message: NO_ROOM });
  if (isOutage(error) || error instanceof StoreUnavailable) {
    return new Refusal(503, { message: failureMessages.unavailable }, OUTAGE_RETRY_MS);
  }
  return new Refusal(500, { message: failureMessages.serverFault });
}
