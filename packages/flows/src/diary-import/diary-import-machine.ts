import type { DiaryImport, ImportStatus } from '@medcabinet/domain';
import type { SnapshotFrom } from 'xstate';
import { showFailure } from '../failure-params.ts';
import { setupDiaryImport, type DiaryImportServices } from './diary-import-setup.ts';

const output = ({ event }: { event: { output: DiaryImport } }) => event.output;
const update = ({ event }: { event: { current: DiaryImport } }) => event.current;

const keepUpdate = { type: 'keep', params: update } as const;
const onDone = { target: 'placing', actions: { type: 'keep', params: output } } as const;
const onError = { target: 'placing', actions: showFailure } as const;
const DISCARD = 'discarding';

const when = <Target extends string>(status: ImportStatus, target: Target) =>
  ({ guard: { type: 'hasStatus', params: status }, target }) as const;

/** One import, from the moment that its file has reached the server. */
export function createDiaryImportMachine(services: DiaryImportServices) {
  return setupDiaryImport(services).createMachine({
    id: 'diaryImport',
    context: ({ input }) => input,
    initial: 'placing',
    on: {
      UPDATED: [
        { guard: { type: 'hasMovedOn', params: update }, target: '.placing', actions: [keepUpdate, 'clearFailure'] },
        { actions: keepUpdate },
      ],
    },
    states: {
      placing: {
        always: [
          { guard: 'mayBeAnothers', target: 'checkingOwner' },
          when('reading', 'reading'),
          when('asking', 'asking'),
          when('ready', 'previewing'),
          when('storing', 'storing'),
          when('stored', 'stored'),
          when('undoing', 'undoing'),
          when('undone', 'undone'),
          { target: 'failed' },
        ],
      },
      reading: { description: 'The server reads the file. The page may be closed.', on: { DISCARD } },
      asking: {
        description: 'The file leaves something open, such as the order of day and month. Nothing is guessed.',
        on: { ANSWER: 'answering', DISCARD },
      },
      answering: {
        description: 'The answers are on their way, and the file will be read again.',
        entry: 'clearFailure',
        invoke: {
          id: 'answer',
          src: 'answer',
          input: ({ event }) => event,
          onDone,
          onError: { target: 'asking', actions: showFailure },
        },
      },
      checkingOwner: {
        description: 'The file gives another birth date or sex than the profile, so the patient says whose it is.',
        on: { CONFIRM_OWNER: { target: 'previewing', actions: ['confirmOwner', 'clearFailure'] }, DISCARD },
      },
      previewing: {
        description: 'What was found, what the diary has already, and what is skipped. Nothing is stored yet.',
        on: { STORE: 'starting', REVISE: { guard: 'hasQuestions', target: 'asking' }, DISCARD },
      },
      starting: {
        description: 'The server is asked to store the ticked metrics. A second press does nothing.',
        entry: 'clearFailure',
        invoke: {
          id: 'store',
          src: 'store',
          input: ({ event, context: { isOwnerConfirmed } }) => ({ event, isOwnerConfirmed }),
          onDone,
          onError,
        },
      },
      storing: {
        description: 'Readings go into the diary. Stopping takes back those that have.',
        on: { UNDO: 'startingUndo' },
      },
      stored: { description: 'What was added, with a link to each chart.', on: { UNDO: 'confirmingUndo' } },
      confirmingUndo: {
        description: 'The patient is told what an undo removes and what it leaves.',
        on: { UNDO: 'startingUndo', KEEP: 'stored' },
      },
      startingUndo: {
        description: 'The server is asked to take the import back.',
        entry: 'clearFailure',
        invoke: { id: 'undo', src: 'undo', onDone, onError },
      },
      undoing: { description: "The import's readings leave the diary." },
      undone: { description: 'How many readings were removed, and why any stayed.', on: { DISCARD } },
      failed: { description: 'The cause is named. The diary is as it was.', on: { DISCARD } },
      discarding: {
        description: 'The file and the entry in the history are being deleted.',
        entry: 'clearFailure',
        invoke: { id: 'discard', src: 'discard', onDone: 'discarded', onError },
      },
      discarded: { description: 'Nothing is left of it, and the cabinet offers to choose a file.', type: 'final' },
    },
  });
}

export type DiaryImportSnapshot = SnapshotFrom<ReturnType<typeof createDiaryImportMachine>>;
