import { failureOf, type Failure, type Slot } from '@medcabinet/domain';
import { assign, forwardTo, type EventObject } from 'xstate';
import type { Appointment, TimeChoiceEvent, TimeChoiceOutput } from './time-choice-setup.ts';

// What the machines that invoke the time choice have in common.

export interface TimeChoiceHost {
  appointment: Appointment;
  /** The time that was set, or that may have been. */
  slot?: Slot;
  failure?: Failure;
}

export const invokeTimeChoice = {
  id: 'timeChoice',
  src: 'timeChoice',
  input: ({ context }: { context: TimeChoiceHost }) => ({ appointment: context.appointment }),
} as const;

const passOn = { actions: 'passOn' } as const;

export const passTimeEventsOn = {
  CHOOSE_DAY: passOn,
  CHOOSE_SLOT: passOn,
  SLOT_LOST: passOn,
  CONFIRM_TIME: passOn,
  LOOK_AGAIN: passOn,
  CLOSE: passOn,
} satisfies Record<TimeChoiceEvent['type'], unknown>;

/** Hands the time choice's output to a guard or an action as its `params`. */
export const choice = ({ event }: { event: { output: TimeChoiceOutput } }) => event.output;

export const keepChoice = { type: 'keepChoice', params: choice } as const;

export function hostActions<Context extends TimeChoiceHost, Event extends EventObject>() {
  const change = <Params>(changes: (params: Params) => Partial<TimeChoiceHost>) =>
    assign<Context, Event, Params, Event, never>(({ context }, params) => ({ ...context, ...changes(params) }));
  return {
    showFailure: change((error: unknown) => ({ failure: failureOf(error) })),
    clearFailure: change<undefined>(() => ({ failure: undefined })),
    keepChoice: change(({ slot, failure }: TimeChoiceOutput) => ({ slot, failure })),
    passOn: forwardTo<Context, Event, undefined, Event, never>('timeChoice'),
  };
}

export const endedAs = (result: TimeChoiceOutput['result']) => (_: unknown, output: TimeChoiceOutput) =>
  output.result === result;
