import {
  failureOf,
  type DiaryImport,
  type Failure,
  type ImportAnswers,
  type ImportStatus,
  type TrackerId,
} from '@medcabinet/domain';
import { assertEvent, assign, fromPromise, setup } from 'xstate';

/** Each is safe to repeat. All but `discard` resolve with what the import has become. */
export interface DiaryImportServices {
  answer: (answers: ImportAnswers) => Promise<DiaryImport>;
  store: (metrics: TrackerId[], isOwnerConfirmed: boolean) => Promise<DiaryImport>;
  undo: () => Promise<DiaryImport>;
  discard: () => Promise<void>;
}

export interface DiaryImportContext {
  /** As the server last told it. The work goes on there, whatever happens to the page. */
  current: DiaryImport;
  isOwnerConfirmed: boolean;
  failure?: Failure;
}

export type DiaryImportEvent =
  | { type: 'UPDATED'; current: DiaryImport }
  | { type: 'ANSWER'; answers: ImportAnswers }
  | { type: 'STORE'; metrics: TrackerId[] }
  | { type: 'REVISE' | 'CONFIRM_OWNER' | 'UNDO' | 'KEEP' | 'DISCARD' };

export function setupDiaryImport(services: DiaryImportServices) {
  return setup({
    types: {
      context: {} as DiaryImportContext,
      events: {} as DiaryImportEvent,
      input: {} as Omit<DiaryImportContext, 'failure'>,
    },
    actors: {
      answer: fromPromise(({ input: event }: { input: DiaryImportEvent }) => {
        assertEvent(event, 'ANSWER');
        return services.answer(event.answers);
      }),
      store: fromPromise(({ input }: { input: { event: DiaryImportEvent; isOwnerConfirmed: boolean } }) => {
        const { event, isOwnerConfirmed } = input;
        assertEvent(event, 'STORE');
        return services.store(event.metrics, isOwnerConfirmed);
      }),
      undo: fromPromise(() => services.undo()),
      discard: fromPromise(() => services.discard()),
    },
    actions: {
      keep: assign((_, current: DiaryImport) => ({ current })),
      confirmOwner: assign({ isOwnerConfirmed: true }),
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined }),
    },
    guards: {
      hasMovedOn: ({ context }, { status }: DiaryImport) => status !== context.current.status,
      hasStatus: ({ context }, status: ImportStatus) => context.current.status === status,
      hasQuestions: ({ context }) => context.current.questions.length > 0,
      mayBeAnothers: ({ context: { current, isOwnerConfirmed } }) =>
        current.status === 'ready' && current.otherOwner !== undefined && !isOwnerConfirmed,
    },
  });
}
