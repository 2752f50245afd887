import {
  createFailure,
  failureMessages,
  reasonMessages,
  type Failure,
  type FailureKind,
  type FailureReason,
} from '@medcabinet/domain';
import { reasonCodes } from '../declaration/error-reply.ts';
import { isRecord } from './decode.ts';

const KIND_BY_STATUS: Record<number, FailureKind> = {
  401: 'sessionExpired',
  403: 'forbidden',
  404: 'notFound',
  408: 'timeout',
  409: 'conflict',
  413: 'tooLarge',
  422: 'invalid',
  429: 'tooManyRequests',
  502: 'unavailable',
  503: 'unavailable',
  504: 'timeout',
};

/** Kinds for which the server's Russian sentence says more than ours would. */
const EXPLAINED_KINDS: readonly FailureKind[] = ['refused', 'invalid', 'conflict', 'tooManyRequests'];

/** A back end without codes names its refusals in English. Its exact sentences are unknown, so these match loosely. */
const REASON_BY_ENGLISH: [RegExp, FailureReason][] = [
  [/(wrong|invalid) card number/i, 'wrongCardOrCode'],
  [/card already has an owner/i, 'cardHasOwner'],
  [/phone already exists/i, 'phoneAlreadyRegistered'],
  [/phone (is )?already linked/i, 'phoneLinkedElsewhere'],
  [/account (is )?not activated/i, 'accountNotActivated'],
  [/(wrong|invalid) password/i, 'wrongPassword'],
  [/(wrong|invalid) code/i, 'wrongCode'],
];

const KIND_BY_ENGLISH: [RegExp, FailureKind][] = [
  [/too many attempts/i, 'tooManyRequests'],
  [/invalid data/i, 'invalid'],
  [/not found/i, 'notFound'],
  [/unknown error/i, 'unknown'],
];

const INSUFFICIENT_STORAGE = 507;
const FIELD_FALLBACK = 'Проверьте это поле';
const MAX_TEXT_LENGTH = 500;

const isRussian = (text: string) => /[а-яё]/i.test(text);

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.trim() ? [value.trim().slice(0, MAX_TEXT_LENGTH)] : [];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isRecord(value) ? textsIn(value.message) : [];
}

function reasonIn(text: string): FailureReason | undefined {
  const reasons = Object.keys(reasonCodes) as FailureReason[];
  return (
    reasons.find((reason) => text === reasonCodes[reason] || text === reasonMessages[reason]) ??
    REASON_BY_ENGLISH.find(([pattern]) => pattern.test(text))?.[1]
  );
}

/** `errors` may be a map by field, a list of sentences, a list of `{field, message}` or one sentence. */
function errorsIn(errors: unknown): { field?: string; text: string }[] {
  const named = (field: unknown, value: unknown) =>
    textsIn(value).map((text) => ({
      field: typeof field === 'string' && field !== 'common' ? field : undefined,
      text,
    }));
  if (isRecord(errors)) return Object.entries(errors).flatMap(([field, value]) => named(field, value));
  return [errors].flat().flatMap((entry: unknown) => named(isRecord(entry) ? entry.field : undefined, entry));
}

const kindNamedIn = (text: string) => KIND_BY_ENGLISH.find(([pattern]) => pattern.test(text))?.[1];

function inRussian(text: string): string | undefined {
  if (isRussian(text)) return text;
  const [reason, kind] = [reasonIn(text), kindNamedIn(text)];
  return reason ? reasonMessages[reason] : kind && failureMessages[kind];
}

/** A form that has field errors shows only those, so the common ones join them, under names that no field has. */
function fieldsIn(errors: ReturnType<typeof errorsIn>): Record<string, string> | undefined {
  if (!errors.some(({ field }) => field)) return undefined;
  const fields = new Map<string, string>();
  for (const { field, text } of errors) {
    if (field && !fields.has(field)) fields.set(field, inRussian(text) ?? FIELD_FALLBACK);
  }
  for (const [index, { field, text }] of errors.entries()) {
    const message = field ? undefined : inRussian(text);
    if (message) fields.set(`common.${index}`, message);
  }
  return Object.fromEntries(fields);
}

function kindOf(status: number, hasErrors: boolean, text: string): FailureKind {
  if (status >= 500) return KIND_BY_STATUS[status] ?? 'serverFault';
  return KIND_BY_STATUS[status] ?? kindNamedIn(text) ?? (hasErrors ? 'invalid' : 'refused');
}

/** A back end may refuse with status 200 and say so in the body. */
export function isRefusal(status: number, body: unknown): boolean {
  if (status >= 300) return true;
  if (!isRecord(body)) return false;
  return body.success === false || body.status === 'failure' || errorsIn(body.errors).length > 0;
}

export function readRefusal(status: number, body: unknown, retryAfterHeader?: string | null): Failure {
  const reply = isRecord(body) ? body : {};
  const errors = errorsIn(reply.errors);
  const text = errors[0]?.text ?? textsIn([reply.message, reply.error])[0] ?? '';
  const kind = kindOf(status, errors.length > 0, text);
  const reason = reasonIn(textsIn(reply.code)[0] ?? '') ?? reasonIn(text);
  const explains = !reason && (EXPLAINED_KINDS.includes(kind) || status === INSUFFICIENT_STORAGE) && isRussian(text);
  // A back end may answer 422 whatever the cause, and name the cause only in its sentence.
  const translation = !reason && kind === 'invalid' ? inRussian(text) : undefined;
  const fields = fieldsIn(errors);
  const common = errors.filter((error) => !error.field).map((error) => error.text);
  const causes = new Set(errors.length > 0 ? common : textsIn(reply.message));
  const otherCauses = [...causes].filter((cause) => cause !== text && isRussian(cause));
  const retryAfter = Number(/(\d+)\s*сек\.?$/.exec(text)?.[1] ?? retryAfterHeader);

  return createFailure(kind, {
    ...(reason && { reason }),
    ...(translation && { message: translation }),
    ...(explains && { message: text }),
    ...(explains && otherCauses.length > 0 && { otherCauses }),
    ...(!reason && !explains && text && { detail: text }),
    ...(fields && { fields }),
    ...(retryAfter > 0 && { retryAfterSeconds: retryAfter }),
    ...(typeof reply.attempts_left === 'number' && { attemptsLeft: reply.attempts_left }),
  });
}
