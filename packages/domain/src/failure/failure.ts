import { failureMessages, reasonMessages, type FailureKind, type FailureReason } from './catalogue.ts';

/** Plain JSON, so that a machine can hold it in its context. */
export interface Failure {
  kind: FailureKind;
  /** Russian, and fit to show. */
  message: string;
  /** Where the server gave several causes that belong to no field: those after the first. */
  otherCauses?: string[];
  reason?: FailureReason;
  /** Russian messages by field name. */
  fields?: Record<string, string>;
  retryAfterSeconds?: number;
  /** Absent when the server did not say, which is not the same as none left. */
  attemptsLeft?: number;
  /** The server's own words where they could not be shown as the message. */
  detail?: string;
}

export function createFailure(kind: FailureKind, details: Partial<Omit<Failure, 'kind'>> = {}): Failure {
  const message = details.message ?? (details.reason ? reasonMessages[details.reason] : failureMessages[kind]);
  return { ...details, kind, message };
}

/** What a service rejects with. */
export class FailureError extends Error {
  override readonly name = 'FailureError';
  readonly failure: Failure;

  constructor(failure: Failure, options?: ErrorOptions) {
    super(failure.message, options);
    this.failure = failure;
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof FailureError ? error.failure : createFailure('unknown');
}

const NO_VERDICT: readonly FailureKind[] = [
  'offline',
  'unreachable',
  'timeout',
  'unavailable',
  'serverFault',
  'badReply',
];

/** The server gave no verdict: a read is worth repeating, and a write may or may not have happened. */
export function isInconclusive(failure: Failure): boolean {
  return NO_VERDICT.includes(failure.kind);
}
