import { fromPromise, setup, type SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';
import {
  choice,
  endedAs,
  hostActions,
  invokeTimeChoice,
  keepChoice,
  passTimeEventsOn,
  type TimeChoiceHost,
} from '../time-choice/hosting.ts';
import { createTimeChoiceMachine } from '../time-choice/time-choice-machine.ts';
import {
  isRefusedOutright,
  type Appointment,
  type TimeChoiceEvent,
  type TimeChoiceServices,
} from '../time-choice/time-choice-setup.ts';

export interface RescheduleServices extends TimeChoiceServices {
  canReschedule: (taskId: number) => Promise<boolean>;
}

export type RescheduleEvent = { type: 'RETRY' } | TimeChoiceEvent;

function setupReschedule(services: RescheduleServices) {
  return setup({
    types: {
      context: {} as TimeChoiceHost,
      events: {} as RescheduleEvent,
      children: {} as { timeChoice: 'timeChoice' },
      input: {} as { appointment: Appointment },
    },
    actors: {
      canReschedule: fromPromise(({ input }: { input: number }) => services.canReschedule(input)),
      timeChoice: createTimeChoiceMachine(services),
    },
    actions: hostActions<TimeChoiceHost, RescheduleEvent>(),
    guards: {
      isAllowed: (_, canReschedule: boolean) => canReschedule,
      isRefusedOutright,
      wasSet: endedAs('set'),
      wasRefused: endedAs('refused'),
      isUnknown: endedAs('unknown'),
    },
  });
}

export function createRescheduleMachine(services: RescheduleServices) {
  return setupReschedule(services).createMachine({
    id: 'reschedule',
    context: ({ input }) => ({ appointment: input.appointment }),
    initial: 'checking',
    states: {
      checking: {
        description: 'The server is asked whether this consultation may be moved.',
        entry: 'clearFailure',
        invoke: {
          id: 'canReschedule',
          src: 'canReschedule',
          input: ({ context }) => context.appointment.taskId,
          onDone: [
            { guard: { type: 'isAllowed', params: ({ event }) => event.output }, target: 'time' },
            { target: 'refused' },
          ],
          onError: [
            { guard: { type: 'isRefusedOutright', params: error }, target: 'refused', actions: showFailure },
            { target: 'checkFailed', actions: showFailure },
          ],
        },
        on: { CLOSE: 'unchanged' },
      },
      checkFailed: {
        description: 'The question got no answer. That is not a refusal, so it can be asked again.',
        on: { RETRY: 'checking', CLOSE: 'unchanged' },
      },
      time: {
        description: 'The time-choice machine takes the new time and has the server set it.',
        invoke: {
          ...invokeTimeChoice,
          onDone: [
            { guard: { type: 'wasSet', params: choice }, target: 'moved', actions: keepChoice },
            { guard: { type: 'wasRefused', params: choice }, target: 'refused', actions: keepChoice },
            { guard: { type: 'isUnknown', params: choice }, target: 'leftInDoubt', actions: keepChoice },
            { target: 'unchanged' },
          ],
          onError: { target: 'checkFailed', actions: showFailure },
        },
        on: passTimeEventsOn,
      },
      refused: { description: 'It cannot be moved here. The old time stands, and support is offered.', type: 'final' },
      moved: { description: 'The server has confirmed the new time. Both times are shown.', type: 'final' },
      leftInDoubt: {
        description: 'The patient left with the result unknown, and is told where to check.',
        type: 'final',
      },
      unchanged: { description: 'The patient has kept the old time.', type: 'final' },
    },
  });
}

export type RescheduleSnapshot = SnapshotFrom<ReturnType<typeof createRescheduleMachine>>;
