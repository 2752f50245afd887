import { NBSP, type Failure } from '@medcabinet/domain';

/** A refused value is shown at the step's `field`, and anything else above the form. */
export function formErrors(failure: Failure | undefined, field: string): Record<string, string> {
  if (!failure) return {};
  const { kind, message, fields, retryAfterSeconds } = failure;
  if (kind === 'invalid') return { [field]: fields?.[field] ?? message };
  if (kind !== 'tooManyRequests' || !retryAfterSeconds) return { request: message };
  const minutes = Math.ceil(retryAfterSeconds / 60);
  const wait = minutes > 90 ? `${Math.ceil(minutes / 60)}${NBSP}ч` : `${minutes}${NBSP}мин`;
  return { request: `Слишком много попыток. Повторите через ${wait}.` };
}
