import { showFailure } from '../failure-params.ts';
import { choice, invokeTimeChoice, keepChoice, passTimeEventsOn } from '../time-choice/hosting.ts';
import type { Appointment } from '../time-choice/time-choice-setup.ts';
import type { Prompt } from './prompt.ts';

// What the two prompts that end in a new time have in common.

export interface TimePromptInput extends Prompt {
  appointment: Appointment;
}

export const time = {
  description: 'The time-choice machine, in a dialog over the chat. Unless it sets a time, the prompt stays usable.',
  entry: 'clearFailure',
  invoke: {
    ...invokeTimeChoice,
    onDone: [
      { guard: { type: 'wasSet', params: choice }, target: 'scheduled', actions: keepChoice },
      { target: 'asking', actions: keepChoice },
    ],
    onError: { target: 'asking', actions: showFailure },
  },
  on: passTimeEventsOn,
} as const;

export const scheduled = {
  description: 'The server has acknowledged the time, which now stands in place of the buttons.',
  type: 'final',
} as const;
