import type { Caller } from '../auth/sessions.ts';
import type { CallRow } from './tables.ts';

const sides = {
  patient: { seat: 'patientSeat', signal: 'patientSignal', seenAt: 'patientSeenAt', otherSignal: 'staffSignal' },
  staff: { seat: 'staffSeat', signal: 'staffSignal', seenAt: 'staffSeenAt', otherSignal: 'patientSignal' },
} as const;

/** The caller's columns. A colleague who can reach the task has none: they see that there is a call, and no more. */
export function sideIn(call: CallRow, { accountId }: Caller) {
  if (accountId === call.patientId) return sides.patient;
  return accountId === call.staffId ? sides.staff : undefined;
}
