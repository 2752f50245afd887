import { failureOf, type Failure } from '@medcabinet/domain';
import { assign, forwardTo, fromPromise, setup, type SnapshotFrom } from 'xstate';
import {
  createCodeConfirmationMachine,
  type CodeConfirmationEvent,
  type CodeConfirmationServices,
} from '../code-confirmation/code-confirmation-machine.ts';
import { showFailure } from '../failure-params.ts';

export interface LoginServices extends CodeConfirmationServices {
  isRegistered: (phone: string) => Promise<boolean>;
  /** Resolves with the token, as `confirmCode` does. */
  checkPassword: (phone: string, password: string) => Promise<string>;
}

export type LoginMethod = 'code' | 'password';

interface Context {
  phone: string;
  method: LoginMethod;
  isBorrowedDevice: boolean;
  failure?: Failure;
  token?: string;
}

export type LoginEvent =
  | { type: 'SUBMIT_PHONE'; phone: string; method: LoginMethod; isBorrowedDevice: boolean }
  | { type: 'SUBMIT_PASSWORD'; password: string }
  | { type: 'CHANGE_PHONE' }
  | { type: 'USE_CODE' }
  | { type: 'USE_PASSWORD' }
  | CodeConfirmationEvent;

export function createLoginMachine(services: LoginServices) {
  return setup({
    types: {
      context: {} as Context,
      events: {} as LoginEvent,
      children: {} as { codeConfirmation: 'codeConfirmation' },
      output: {} as { token: string; isBorrowedDevice: boolean },
    },
    actors: {
      isRegistered: fromPromise(({ input }: { input: string }) => services.isRegistered(input)),
      checkPassword: fromPromise(({ input }: { input: { phone: string; password: string } }) =>
        services.checkPassword(input.phone, input.password),
      ),
      codeConfirmation: createCodeConfirmationMachine(services),
    },
    actions: {
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined }),
    },
    guards: {
      isUnknown: (_, isRegistered: boolean) => !isRegistered,
      choseCode: ({ context }) => context.method === 'code',
    },
  }).createMachine({
    id: 'login',
    context: { phone: '', method: 'code', isBorrowedDevice: false },
    initial: 'phone',
    states: {
      phone: {
        initial: 'entering',
        states: {
          entering: {
            description: 'Asks for the phone, and whether to go on by SMS or by password.',
            on: {
              SUBMIT_PHONE: {
                target: 'checking',
                actions: assign(({ event: { phone, method, isBorrowedDevice } }) => ({
                  phone,
                  method,
                  isBorrowedDevice,
                })),
              },
            },
          },
          checking: {
            description: 'The server is asked whether it knows the phone.',
            entry: 'clearFailure',
            invoke: {
              id: 'isRegistered',
              src: 'isRegistered',
              input: ({ context }) => context.phone,
              onDone: [
                { guard: { type: 'isUnknown', params: ({ event }) => event.output }, target: '#login.unknownPhone' },
                { guard: 'choseCode', target: '#login.code' },
                { target: '#login.password' },
              ],
              onError: { target: 'entering', actions: showFailure },
            },
          },
        },
      },
      unknownPhone: {
        description: 'No account has this phone. The number is shown, since a typo is the likeliest cause.',
        on: { CHANGE_PHONE: 'phone' },
      },
      code: {
        description: 'The code-confirmation machine sends an SMS and checks its code.',
        invoke: {
          id: 'codeConfirmation',
          src: 'codeConfirmation',
          input: ({ context }) => ({ recipient: context.phone }),
          onDone: { target: 'signedIn', actions: assign({ token: ({ event }) => event.output.proof }) },
          onError: { target: 'phone', actions: showFailure },
        },
        on: {
          SUBMIT_CODE: { actions: forwardTo('codeConfirmation') },
          RESEND_CODE: { actions: forwardTo('codeConfirmation') },
          USE_PASSWORD: 'password',
          CHANGE_PHONE: 'phone',
        },
      },
      password: {
        exit: 'clearFailure',
        initial: 'entering',
        states: {
          entering: {
            description: 'Asks for the password. SMS is always offered, because the account may have none.',
            on: { SUBMIT_PASSWORD: 'checking' },
          },
          checking: {
            description: 'The server is checking the password.',
            entry: 'clearFailure',
            invoke: {
              id: 'checkPassword',
              src: 'checkPassword',
              input: ({ context, event }) => ({
                phone: context.phone,
                password: event.type === 'SUBMIT_PASSWORD' ? event.password : '',
              }),
              onDone: { target: '#login.signedIn', actions: assign({ token: ({ event }) => event.output }) },
              onError: { target: 'entering', actions: showFailure },
            },
          },
        },
        on: { USE_CODE: 'code', CHANGE_PHONE: 'phone' },
      },
      signedIn: { description: 'The token goes to the session, and the cabinet opens.', type: 'final' },
    },
    output: ({ context }) => ({ token: context.token ?? '', isBorrowedDevice: context.isBorrowedDevice }),
  });
}

export type LoginSnapshot = SnapshotFrom<ReturnType<typeof createLoginMachine>>;
