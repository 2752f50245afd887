import { healthEvents, operations } from '@medcabinet/api/contract';
import { isRecord } from '../calls/validation.ts';
import { describeAnswer, type Answer } from './answer.ts';
import { differencesOf, NO_SUCH_FIELD, type Difference } from './differences.ts';
import type { PatientCall } from './patient-calls.ts';

export const STATUSES = ['fits', 'differs', 'missing', 'failed', 'not tried'] as const;

export interface Verdict {
  status: (typeof STATUSES)[number];
  reason?: string;
  differences?: Difference[];
}

const NOT_THERE = [404, 405, 410, 501];

export const isEmptyList = (body: unknown) => {
  const rows = isRecord(body) ? body.data : body;
  return Array.isArray(rows) && rows.length === 0;
};

function refusalVerdict({ declared: { access } }: PatientCall, status: number, reason: string): Verdict {
  if (NOT_THERE.includes(status)) return { status: 'missing', reason };
  const needsTariff = access !== 'public' && access.tariff !== undefined;
  if (status === 409 || (needsTariff && [402, 403].includes(status))) {
    return { status: 'not tried', reason: `${reason}: this account's cards or records do not allow it` };
  }
  const hint = { 401: ': the token was refused', 403: ': access was refused', 422: ': the input was refused' }[status];
  return { status: 'failed', reason: reason + (hint ?? '') };
}

export function verdictOn(call: PatientCall, answer: Answer, allowsExtraFields: boolean): Verdict {
  const { declared, transport } = call;
  const reason = describeAnswer(answer);
  if (answer.kind === 'accepted') return { status: 'fits', reason: 'subscribed; no event came to be checked' };
  if (answer.kind === 'refusal') return refusalVerdict(call, answer.status ?? 0, reason);
  if (declared === healthEvents.hello && (answer.kind === 'silence' || answer.kind === 'unpaired')) {
    return { status: 'fits', reason: 'sent; it needs no reply' };
  }
  // socket.io passes over an event that it does not know.
  if (answer.kind === 'silence' && transport === 'health') return { status: 'missing', reason };
  if (answer.kind === 'notJson' || answer.kind === 'unpaired') return { status: 'differs', reason };
  if (answer.kind !== 'reply') return { status: 'failed', reason };

  const differences = (declared === healthEvents.hello ? [] : differencesOf(declared.reply, answer.body)).filter(
    ({ expected }) => !allowsExtraFields || expected !== NO_SUCH_FIELD,
  );
  if (differences.length > 0) return { status: 'differs', differences };
  return isEmptyList(answer.body) ? { status: 'fits', reason: 'empty, so no row was checked' } : { status: 'fits' };
}

/** A back end with no list of capabilities has none, which the cabinet accepts. */
export const isFault = ({ id, status }: Verdict & { id: string }) =>
  status === 'differs' || status === 'failed' || (status === 'missing' && id !== operations.capabilities.id);
