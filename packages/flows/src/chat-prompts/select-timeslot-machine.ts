import { assign, setup, type SnapshotFrom } from 'xstate';
import { endedAs, hostActions, type TimeChoiceHost } from '../time-choice/hosting.ts';
import { createTimeChoiceMachine } from '../time-choice/time-choice-machine.ts';
import type { TimeChoiceEvent, TimeChoiceServices } from '../time-choice/time-choice-setup.ts';
import { disabled, isDisabled, unlessDisabled, type DisableEvent, type Prompt } from './prompt.ts';
import { scheduled, time, type TimePromptInput } from './time-prompt.ts';

export type SelectTimeslotEvent = { type: 'OPEN' } | DisableEvent | TimeChoiceEvent;

/** The `select_timeslot` prompt: the doctor asks the patient to choose a time. */
export function createSelectTimeslotMachine(services: TimeChoiceServices) {
  return setup({
    types: {
      context: {} as Prompt & TimeChoiceHost,
      events: {} as SelectTimeslotEvent,
      children: {} as { timeChoice: 'timeChoice' },
      input: {} as TimePromptInput,
    },
    actors: { timeChoice: createTimeChoiceMachine(services) },
    actions: hostActions<Prompt & TimeChoiceHost, SelectTimeslotEvent>(),
    guards: { isDisabled, wasSet: endedAs('set') },
  }).createMachine({
    id: 'selectTimeslot',
    context: ({ input }) => input,
    initial: 'asking',
    on: { DISABLE: { actions: assign({ isEnabled: false }) } },
    states: {
      asking: {
        description: 'Offers to choose a day and a time, however many messages have come since.',
        always: unlessDisabled,
        on: { OPEN: 'time' },
      },
      time,
      scheduled,
      disabled,
    },
  });
}

export type SelectTimeslotSnapshot = SnapshotFrom<ReturnType<typeof createSelectTimeslotMachine>>;
