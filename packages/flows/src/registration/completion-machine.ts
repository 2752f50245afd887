import { failureOf, type Failure, type ProfileChanges } from '@medcabinet/domain';
import { assign, fromPromise, setup, type SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';

const NAME_FIELDS = ['lastName', 'firstName', 'countryCode'] as const;

type Name = Pick<ProfileChanges, (typeof NAME_FIELDS)[number]>;

type Details = Pick<ProfileChanges, 'sex' | 'birthDate' | 'email'>;

export interface CompletionServices {
  /** A refusal names its fields as `ProfileChanges` does. */
  save: (changes: ProfileChanges) => Promise<unknown>;
}

export interface CompletionContext {
  name: Name;
  details?: Details;
  /** The details are only those that had been entered when the rest was left for later. */
  isPostponed?: boolean;
  failure?: Failure;
}

export type CompletionEvent =
  | { type: 'NEXT'; name: Name }
  | { type: 'BACK' }
  | { type: 'FINISH'; details: Details }
  | { type: 'LATER'; details?: Details };

/** The two steps that make a new account's profile complete. They are saved together, at the end. */
export function createCompletionMachine(services: CompletionServices) {
  return setup({
    types: { context: {} as CompletionContext, events: {} as CompletionEvent },
    actors: { save: fromPromise(({ input }: { input: ProfileChanges }) => services.save(input)) },
    actions: {
      showFailure: assign((_, cause: unknown) => ({ failure: failureOf(cause) })),
      clearFailure: assign({ failure: undefined }),
    },
    guards: {
      isNameRefused: (_, cause: unknown) => NAME_FIELDS.some((field) => failureOf(cause).fields?.[field] !== undefined),
    },
  }).createMachine({
    id: 'completion',
    context: { name: {} },
    initial: 'name',
    states: {
      name: {
        description: 'Asks for the last name, first name and country, without which the cabinet does not open.',
        exit: 'clearFailure',
        on: { NEXT: { target: 'details', actions: assign({ name: ({ event }) => event.name }) } },
      },
      details: {
        initial: 'entering',
        states: {
          entering: {
            description: 'Asks for the sex, birth date and e-mail. Any of them can be left for later.',
            exit: 'clearFailure',
            on: {
              FINISH: {
                target: 'saving',
                actions: assign({ details: ({ event }) => event.details, isPostponed: false }),
              },
              LATER: {
                target: 'saving',
                actions: assign({ details: ({ event }) => event.details, isPostponed: true }),
              },
              BACK: '#completion.name',
            },
          },
          saving: {
            description: 'The profile is being saved. Saving it twice does no harm.',
            invoke: {
              id: 'save',
              src: 'save',
              input: ({ context }) => ({ ...context.name, ...context.details }),
              onDone: '#completion.complete',
              onError: [
                { guard: { type: 'isNameRefused', params: error }, target: '#completion.name', actions: showFailure },
                { target: 'entering', actions: showFailure },
              ],
            },
          },
        },
      },
      complete: { description: 'The cabinet opens, at the page that was asked for.', type: 'final' },
    },
  });
}

export type CompletionSnapshot = SnapshotFrom<ReturnType<typeof createCompletionMachine>>;
