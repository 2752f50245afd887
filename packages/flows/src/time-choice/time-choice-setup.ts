import {
  createFailure,
  failureOf,
  isInconclusive,
  type BookingDay,
  type Failure,
  type FailureKind,
  type Instant,
  type Service,
  type Slot,
} from '@medcabinet/domain';
import { assign, fromPromise, setup } from 'xstate';

export interface TimeChoiceServices {
  /** Rejects with the reason `slotTaken` when someone else has the slot. */
  setTime: (taskId: number, slot: Slot) => Promise<unknown>;
  /** Asks the server afresh whether the consultation now stands at this slot. */
  hasTime: (taskId: number, slot: Slot) => Promise<boolean>;
}

/** The consultation whose time is in question. */
export interface Appointment {
  taskId: number;
  service: Pick<Service, 'name'>;
  /** Its time so far, where it has one and the back end tells it. */
  startsAt?: Instant;
}

export interface TimeChoiceOutput {
  /** `unknown`: the patient left while the time may or may not have been set. */
  result: 'set' | 'refused' | 'unknown' | 'unchanged';
  /** What was asked for, unless the result is `unchanged`. */
  slot?: Slot;
  failure?: Failure;
}

export interface Context {
  appointment: Appointment;
  day?: BookingDay;
  slot?: Slot;
  failure?: Failure;
  result: TimeChoiceOutput['result'];
}

export type TimeChoiceEvent =
  | { type: 'CHOOSE_DAY'; day: BookingDay }
  | { type: 'CHOOSE_SLOT'; slot: Slot }
  | { type: 'SLOT_LOST' }
  | { type: 'CONFIRM_TIME' }
  | { type: 'LOOK_AGAIN' }
  | { type: 'CLOSE' };

const ABOUT_THE_CONSULTATION: FailureKind[] = ['refused', 'forbidden', 'notFound'];

/** The server has said no to changing this consultation: neither a repeat nor another time would fare better. */
export const isRefusedOutright = (_: unknown, error: unknown) => ABOUT_THE_CONSULTATION.includes(failureOf(error).kind);

function requestOf({ appointment, slot }: Context): [taskId: number, slot: Slot] {
  if (!slot) throw new Error('A time is confirmed only after it is chosen');
  return [appointment.taskId, slot];
}

export function setupTimeChoice(services: TimeChoiceServices) {
  return setup({
    types: {
      context: {} as Context,
      events: {} as TimeChoiceEvent,
      input: {} as { appointment: Appointment },
      output: {} as TimeChoiceOutput,
    },
    actors: {
      setTime: fromPromise(({ input }: { input: Context }) => services.setTime(...requestOf(input))),
      hasTime: fromPromise(({ input }: { input: Context }) => services.hasTime(...requestOf(input))),
    },
    actions: {
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined }),
      // The patient is told and chooses again: another time is never put in its place.
      dropSlot: assign({ slot: undefined, failure: createFailure('conflict', { reason: 'slotTaken' }) }),
      endAs: assign((_, result: Context['result']) => ({ result })),
    },
    guards: {
      hasSlot: ({ context }) => context.slot !== undefined,
      isSlotTaken: (_, error: unknown) => failureOf(error).reason === 'slotTaken',
      isInconclusive: (_, error: unknown) => isInconclusive(failureOf(error)),
      isRefusedOutright,
      isTimeThere: (_, hasTime: boolean) => hasTime,
    },
  });
}
