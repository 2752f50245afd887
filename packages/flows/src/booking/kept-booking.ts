import type { StateValue } from 'xstate';
import type { BookingContext } from './booking-context.ts';
import type { BookingSnapshot } from './booking-machine.ts';

/** JSON, from which the machine's `resolveState` makes a snapshot again. */
export interface KeptBooking {
  value: StateValue;
  context: BookingContext;
}

const QUESTIONS = ['choosingPatient', 'choosingTopics', 'describing', 'reviewing', 'unconfirmed'] as const;

/** The nearest state that waits for the patient: a request that was under way does not survive the page. */
function restingState(snapshot: BookingSnapshot): StateValue | undefined {
  if (snapshot.matches('service')) return { service: 'choosing' };
  if (snapshot.matches('choosingTime')) return { choosingTime: 'picking' };
  // It may have gone through, so it is repeated only under the same key.
  if (snapshot.matches('submitting')) return 'unconfirmed';
  return QUESTIONS.find((state) => snapshot.matches(state));
}

/** What a reloaded page needs to go on. Nothing once there is a task, which the server keeps instead. */
export function keptBooking(snapshot: BookingSnapshot): KeptBooking | undefined {
  const value = restingState(snapshot);
  const { context } = snapshot;
  const isWorthKeeping = value !== undefined && context.service !== undefined && context.task === undefined;
  return isWorthKeeping ? { value, context: { ...context, shownDoctor: undefined, failure: undefined } } : undefined;
}
