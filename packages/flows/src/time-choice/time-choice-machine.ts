import { assign, type SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';
import { setupTimeChoice, type TimeChoiceOutput, type TimeChoiceServices } from './time-choice-setup.ts';

const endAs = (result: TimeChoiceOutput['result']) => ({ type: 'endAs', params: result }) as const;

/** Gives an existing consultation a time. Rescheduling and the chat's prompts invoke this machine. */
export function createTimeChoiceMachine(services: TimeChoiceServices) {
  return setupTimeChoice(services).createMachine({
    id: 'timeChoice',
    context: ({ input }) => ({ appointment: input.appointment, result: 'unchanged' }),
    initial: 'choosing',
    states: {
      choosing: {
        description: 'Asks for a day and a free time. Whatever time the consultation had still stands.',
        on: {
          CHOOSE_DAY: { actions: assign({ day: ({ event }) => event.day, slot: undefined, failure: undefined }) },
          CHOOSE_SLOT: { actions: assign(({ event: { slot } }) => ({ slot, day: slot.day, failure: undefined })) },
          SLOT_LOST: { guard: 'hasSlot', actions: 'dropSlot' },
          CONFIRM_TIME: { guard: 'hasSlot', target: 'saving' },
          CLOSE: { target: 'ended', actions: assign({ slot: undefined, failure: undefined }) },
        },
      },
      saving: {
        description: 'The new time is with the server.',
        entry: 'clearFailure',
        invoke: {
          id: 'setTime',
          src: 'setTime',
          input: ({ context }) => context,
          onDone: { target: 'ended', actions: endAs('set') },
          onError: [
            { guard: { type: 'isSlotTaken', params: error }, target: 'choosing', actions: 'dropSlot' },
            { guard: { type: 'isInconclusive', params: error }, target: 'lookingUp', actions: showFailure },
            {
              guard: { type: 'isRefusedOutright', params: error },
              target: 'ended',
              actions: [showFailure, endAs('refused')],
            },
            { target: 'choosing', actions: showFailure },
          ],
        },
      },
      lookingUp: {
        description: 'No verdict came, so the consultation is read again before anything is repeated.',
        invoke: {
          id: 'hasTime',
          src: 'hasTime',
          input: ({ context }) => context,
          onDone: [
            {
              guard: { type: 'isTimeThere', params: ({ event }) => event.output },
              target: 'ended',
              actions: ['clearFailure', endAs('set')],
            },
            { target: 'choosing' },
          ],
          onError: { target: 'unconfirmed', actions: showFailure },
        },
      },
      unconfirmed: {
        description: 'The look-up failed too. No other time can be chosen until it is known which one stands.',
        on: { LOOK_AGAIN: 'lookingUp', CLOSE: { target: 'ended', actions: endAs('unknown') } },
      },
      ended: { type: 'final' },
    },
    output: ({ context: { result, slot, failure } }) => ({ result, slot, failure }),
  });
}

export type TimeChoiceSnapshot = SnapshotFrom<ReturnType<typeof createTimeChoiceMachine>>;
