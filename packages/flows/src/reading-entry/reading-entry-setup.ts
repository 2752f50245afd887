import {
  adviceOn,
  failureOf,
  isInconclusive,
  trackers,
  unswapped,
  unusualFields,
  type Assessment,
  type Failure,
  type Instant,
  type NewReading,
  type Patient,
  type TrackerId,
} from '@medcabinet/domain';
import { assign, fromPromise, setup } from 'xstate';

export interface EnteredReading {
  trackerId: TrackerId;
  reading: NewReading;
  /** Worked out on the device as the reading is submitted, so it needs no network. */
  advice?: Assessment;
}

export interface SaveOutcome {
  /** About the day's total. */
  warning?: string;
  /** It has not reached the server, and waits on the device. */
  isUnsent?: boolean;
}

export interface ReadingEntryServices {
  now: () => Instant;
  /** Safe to repeat. `left` aborts when the patient leaves without waiting, which must not stop the write. */
  save: (entered: EnteredReading, left: { readonly aborted: boolean }) => Promise<SaveOutcome>;
}

export interface ReadingEntryInput {
  patient: Patient;
  /** Without one, the patient chooses. */
  trackerId?: TrackerId;
}

export interface ReadingEntryContext extends ReadingEntryInput, SaveOutcome {
  canChoose: boolean;
  entered?: EnteredReading;
  failure?: Failure;
}

export type ReadingEntryEvent =
  | { type: 'CHOOSE'; trackerId: TrackerId }
  | { type: 'CHOOSE_ANOTHER' }
  | { type: 'SUBMIT'; reading: NewReading }
  | { type: 'SWAP' }
  | { type: 'CONFIRM' }
  | { type: 'EDIT' }
  | { type: 'RETRY' }
  | { type: 'CLOSE' };

const turned = ({ entered }: ReadingEntryContext) =>
  entered && unswapped(trackers[entered.trackerId], entered.reading.values);

export function setupReadingEntry({ now, save }: ReadingEntryServices) {
  function enter({ trackerId, patient }: ReadingEntryContext, reading: NewReading | undefined) {
    if (!trackerId || !reading) return {};
    const tracker = trackers[trackerId];
    // A swapped pair is not yet a reading, and there is nothing to advise on.
    const advice = unswapped(tracker, reading.values) ? undefined : adviceOn(tracker, reading, patient, now());
    return { entered: { trackerId, reading, advice } };
  }

  return setup({
    types: {
      context: {} as ReadingEntryContext,
      events: {} as ReadingEntryEvent,
      input: {} as ReadingEntryInput,
    },
    actors: {
      save: fromPromise<SaveOutcome, EnteredReading | undefined>(async ({ input, signal }) => {
        if (!input) throw new Error('Nothing was entered');
        return save(input, signal as { aborted: boolean });
      }),
    },
    actions: {
      keepTracker: assign((_, trackerId: TrackerId) => ({ trackerId })),
      forgetTracker: assign({ trackerId: undefined }),
      keepReading: assign(({ context }, reading: NewReading) => enter(context, reading)),
      swapNumbers: assign(({ context }) => {
        const values = turned(context);
        return enter(context, context.entered && values && { ...context.entered.reading, values });
      }),
      keepOutcome: assign((_, { warning, isUnsent }: SaveOutcome) => ({ warning, isUnsent })),
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined }),
      forgetReading: assign({ entered: undefined, failure: undefined }),
    },
    guards: {
      hasNoTracker: ({ context }) => context.trackerId === undefined,
      canChoose: ({ context }) => context.canChoose,
      looksSwapped: ({ context }) => turned(context) !== undefined,
      isUnusual: ({ context: { entered, patient } }) =>
        entered !== undefined && unusualFields(trackers[entered.trackerId], entered.reading.values, patient).length > 0,
      hasSomethingToSay: ({ context }, { warning }: SaveOutcome) => Boolean(context.entered?.advice ?? warning),
      isInconclusive: (_, error: unknown) => isInconclusive(failureOf(error)),
    },
  });
}
