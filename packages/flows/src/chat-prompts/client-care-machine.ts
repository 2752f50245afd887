import { failureOf, type Failure } from '@medcabinet/domain';
import { assign, fromPromise, setup, type SnapshotFrom } from 'xstate';
import { showFailure } from '../failure-params.ts';
import { disabled, isDisabled, unlessDisabled, type DisableEvent, type Prompt } from './prompt.ts';

/** There is no service for «Да»: the booking sends that answer, once, after it has succeeded. */
export interface ClientCareServices {
  decline: (taskId: number) => Promise<unknown>;
}

export type ClientCareEvent = { type: 'YES' } | { type: 'NO' } | DisableEvent;

export interface ClientCareOutput {
  /** What to open the booking with, after «Да». */
  booking?: { relatedTaskId: number; isClientCare: true };
}

interface Input extends Prompt {
  taskId: number;
}

/** The `client_care` prompt: the service offers a follow-up consultation. */
export function createClientCareMachine(services: ClientCareServices) {
  return setup({
    types: {
      context: {} as Input & ClientCareOutput & { failure?: Failure },
      events: {} as ClientCareEvent,
      input: {} as Input,
      output: {} as ClientCareOutput,
    },
    actors: { decline: fromPromise(({ input }: { input: number }) => services.decline(input)) },
    actions: { showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })) },
    guards: { isDisabled },
  }).createMachine({
    id: 'clientCare',
    context: ({ input }) => input,
    initial: 'asking',
    on: { DISABLE: { actions: assign({ isEnabled: false }) } },
    states: {
      asking: {
        description: 'Asks whether a follow-up consultation is wanted, however many messages have come since.',
        always: unlessDisabled,
        exit: assign({ failure: undefined }),
        on: { YES: 'toBooking', NO: 'declining' },
      },
      declining: {
        description: '«Нет» is with the server. Should it fail, the buttons come back.',
        invoke: {
          id: 'decline',
          src: 'decline',
          input: ({ context }) => context.taskId,
          onDone: 'declined',
          onError: { target: 'asking', actions: showFailure },
        },
      },
      toBooking: {
        description: 'Leads on to booking and sends nothing, so the prompt is still there if the booking is given up.',
        entry: assign({ booking: ({ context }) => ({ relatedTaskId: context.taskId, isClientCare: true }) }),
        type: 'final',
      },
      declined: { description: 'The server has acknowledged «Нет».', type: 'final' },
      disabled,
    },
    output: ({ context }) => ({ booking: context.booking }),
  });
}

export type ClientCareSnapshot = SnapshotFrom<ReturnType<typeof createClientCareMachine>>;
