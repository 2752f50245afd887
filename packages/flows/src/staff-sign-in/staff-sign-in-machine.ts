import { failureOf, type Failure, type StaffChallenge } from '@medcabinet/domain';
import { assertEvent, assign, fromPromise, setup, type SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';

interface Credentials {
  login: string;
  password: string;
}

export interface StaffSignInServices {
  /** Resolves with nothing where the password is enough. */
  checkPassword: (login: string, password: string) => Promise<StaffChallenge | undefined>;
  /** Fails with a `conflict` once the ticket is too old. */
  checkCode: (ticket: string, code: string) => Promise<void>;
}

interface Context {
  challenge?: StaffChallenge;
  failure?: Failure;
}

export type StaffSignInEvent =
  | ({ type: 'SUBMIT_PASSWORD' } & Credentials)
  | { type: 'RESUME'; challenge: StaffChallenge }
  | { type: 'SUBMIT_CODE'; code: string }
  | { type: 'BACK' };

const setupStaffSignIn = (services: StaffSignInServices) =>
  setup({
    types: { context: {} as Context, events: {} as StaffSignInEvent },
    actors: {
      checkPassword: fromPromise(({ input }: { input: Credentials }) =>
        services.checkPassword(input.login, input.password),
      ),
      checkCode: fromPromise(({ input }: { input: { ticket: string; code: string } }) =>
        services.checkCode(input.ticket, input.code),
      ),
    },
    actions: {
      showFailure: assign((_, cause: unknown) => ({ failure: failureOf(cause) })),
      clearFailure: assign({ failure: undefined }),
      keepChallenge: assign((_, challenge: StaffChallenge | undefined) => ({ challenge })),
      forgetChallenge: assign({ challenge: undefined }),
    },
    guards: {
      isCodeAskedFor: (_, challenge: StaffChallenge | undefined) => challenge !== undefined,
      isTicketTooOld: (_, cause: unknown) => failureOf(cause).kind === 'conflict',
    },
  });

export function createStaffSignInMachine(services: StaffSignInServices) {
  return setupStaffSignIn(services).createMachine({
    id: 'staffSignIn',
    context: {},
    initial: 'password',
    states: {
      password: {
        description: 'Asks for the address and the password. A reload returns from here to the code that was awaited.',
        on: {
          SUBMIT_PASSWORD: 'checkingPassword',
          RESUME: { target: 'code', actions: { type: 'keepChallenge', params: ({ event }) => event.challenge } },
        },
      },
      checkingPassword: {
        description: 'The server checks the password and says whether a code must follow.',
        entry: 'clearFailure',
        invoke: {
          id: 'checkPassword',
          src: 'checkPassword',
          input: ({ event }) => {
            assertEvent(event, 'SUBMIT_PASSWORD');
            return event;
          },
          onDone: [
            {
              guard: { type: 'isCodeAskedFor', params: ({ event }) => event.output },
              target: 'code',
              actions: { type: 'keepChallenge', params: ({ event }) => event.output },
            },
            { target: 'signedIn' },
          ],
          onError: { target: 'password', actions: showFailure },
        },
      },
      code: {
        description: 'Asks for the code from the authenticator app. A first sign-in also shows the key to put in it.',
        on: { SUBMIT_CODE: 'checkingCode', BACK: { target: 'password', actions: ['forgetChallenge', 'clearFailure'] } },
      },
      checkingCode: {
        description: 'The server checks the code. No session exists until it agrees.',
        entry: 'clearFailure',
        invoke: {
          id: 'checkCode',
          src: 'checkCode',
          input: ({ context, event }) => {
            assertEvent(event, 'SUBMIT_CODE');
            return { ticket: context.challenge?.ticket ?? '', code: event.code };
          },
          onDone: { target: 'signedIn', actions: 'forgetChallenge' },
          onError: [
            {
              guard: { type: 'isTicketTooOld', params: error },
              target: 'password',
              actions: ['forgetChallenge', showFailure],
            },
            { target: 'code', actions: showFailure },
          ],
        },
      },
      signedIn: { description: 'The session has begun, and the desk opens.', type: 'final' },
    },
  });
}

export type StaffSignInSnapshot = SnapshotFrom<ReturnType<typeof createStaffSignInMachine>>;
