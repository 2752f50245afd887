import type { SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';
import { setupReadingEntry, type ReadingEntryServices, type SaveOutcome } from './reading-entry-setup.ts';

const outcome = ({ event }: { event: { output: SaveOutcome } }) => event.output;

export function createReadingEntryMachine(services: ReadingEntryServices) {
  return setupReadingEntry(services).createMachine({
    id: 'readingEntry',
    context: ({ input }) => ({ ...input, canChoose: input.trackerId === undefined }),
    initial: 'editing',
    on: { CLOSE: '.closed' },
    states: {
      choosing: {
        description: 'The patient says what was measured. A page of one metric skips this.',
        on: {
          CHOOSE: { target: 'editing', actions: { type: 'keepTracker', params: ({ event }) => event.trackerId } },
        },
      },
      editing: {
        description: 'The numbers and the time are typed. The form refuses what is impossible, and says why.',
        entry: 'forgetReading',
        always: { guard: 'hasNoTracker', target: 'choosing' },
        on: {
          SUBMIT: { target: 'judging', actions: { type: 'keepReading', params: ({ event }) => event.reading } },
          CHOOSE_ANOTHER: { guard: 'canChoose', actions: 'forgetTracker' },
        },
      },
      judging: {
        always: [
          { guard: 'looksSwapped', target: 'swapped' },
          { guard: 'isUnusual', target: 'unusual' },
          { target: 'saving' },
        ],
      },
      swapped: {
        description:
          'The upper pressure is below the lower one, so the patient is asked if they are the wrong way round.',
        on: { SWAP: { target: 'judging', actions: 'swapNumbers' }, EDIT: 'editing' },
      },
      unusual: {
        description: 'The value is possible but rare, and is saved only once confirmed. Any advice already shows.',
        on: { CONFIRM: 'saving', EDIT: 'editing' },
      },
      saving: {
        description: 'The reading is on its way. Advice does not wait for the server.',
        entry: 'clearFailure',
        invoke: {
          id: 'save',
          src: 'save',
          input: ({ context }) => context.entered,
          onDone: [
            {
              guard: { type: 'hasSomethingToSay', params: outcome },
              target: 'advised',
              actions: { type: 'keepOutcome', params: outcome },
            },
            { target: 'saved' },
          ],
          onError: [
            { guard: { type: 'isInconclusive', params: error }, target: 'unconfirmed', actions: showFailure },
            { target: 'failed', actions: showFailure },
          ],
        },
      },
      unconfirmed: {
        description:
          'No answer came, so it may or may not be stored. The same write is repeated, and cannot count twice.',
        on: { RETRY: 'saving' },
      },
      failed: {
        description: 'The server refused. Its reason shows, and what was typed is kept.',
        on: { EDIT: 'editing' },
      },
      advised: {
        description:
          'It is stored or waits in the outbox, and the advice or the warning stays until the patient closes it.',
      },
      saved: { description: 'It is stored or waits in the outbox, and there is nothing more to say.', type: 'final' },
      closed: { description: 'The dialog is closed. A write that was on its way still finishes.', type: 'final' },
    },
  });
}

export type ReadingEntrySnapshot = SnapshotFrom<ReturnType<typeof createReadingEntryMachine>>;
