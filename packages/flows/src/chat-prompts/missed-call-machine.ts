import { assign, fromPromise, setup, type SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';
import { endedAs, hostActions, type TimeChoiceHost } from '../time-choice/hosting.ts';
import { createTimeChoiceMachine } from '../time-choice/time-choice-machine.ts';
import { isRefusedOutright, type TimeChoiceEvent, type TimeChoiceServices } from '../time-choice/time-choice-setup.ts';
import { disabled, isDisabled, unlessDisabled, type DisableEvent, type Prompt } from './prompt.ts';
import { scheduled, time, type TimePromptInput } from './time-prompt.ts';

export interface MissedCallServices extends TimeChoiceServices {
  cancelCall: (taskId: number) => Promise<unknown>;
}

export type MissedCallEvent =
  { type: 'YES' } | { type: 'NO' } | { type: 'CONFIRM_CANCEL' } | DisableEvent | TimeChoiceEvent;

/** The `missed_call` prompt: the doctor could not get through and offers another time. */
export function createMissedCallMachine(services: MissedCallServices) {
  return setup({
    types: {
      context: {} as Prompt & TimeChoiceHost,
      events: {} as MissedCallEvent,
      children: {} as { timeChoice: 'timeChoice' },
      input: {} as TimePromptInput,
    },
    actors: {
      cancelCall: fromPromise(({ input }: { input: number }) => services.cancelCall(input)),
      timeChoice: createTimeChoiceMachine(services),
    },
    actions: hostActions<Prompt & TimeChoiceHost, MissedCallEvent>(),
    guards: { isDisabled, isRefusedOutright, wasSet: endedAs('set') },
  }).createMachine({
    id: 'missedCall',
    context: ({ input }) => input,
    initial: 'asking',
    on: { DISABLE: { actions: assign({ isEnabled: false }) } },
    states: {
      asking: {
        description: 'Asks whether to set another time, however many messages have come since.',
        always: unlessDisabled,
        on: { YES: 'time', NO: { target: 'confirming', actions: assign({ slot: undefined, failure: undefined }) } },
      },
      time,
      confirming: {
        description: '«Нет» may cancel the whole consultation, so it is confirmed before anything is sent.',
        always: unlessDisabled,
        on: { CONFIRM_CANCEL: 'cancelling', CLOSE: { target: 'asking', actions: 'clearFailure' } },
      },
      cancelling: {
        description: 'The cancellation is with the server.',
        entry: 'clearFailure',
        invoke: {
          id: 'cancelCall',
          src: 'cancelCall',
          input: ({ context }) => context.appointment.taskId,
          onDone: 'cancelled',
          onError: [
            { guard: { type: 'isRefusedOutright', params: error }, target: 'asking', actions: showFailure },
            { target: 'confirming', actions: showFailure },
          ],
        },
      },
      scheduled,
      cancelled: { description: 'The server has acknowledged the cancellation.', type: 'final' },
      disabled,
    },
  });
}

export type MissedCallSnapshot = SnapshotFrom<ReturnType<typeof createMissedCallMachine>>;
