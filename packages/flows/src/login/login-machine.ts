import { assign, type SnapshotFrom } from 'xstate';
import { withSentCode } from '../code-confirmation/sent-codes.ts';
import { showFailure } from '../failure-params.ts';
import { setupLogin, type LoginOptions, type LoginServices } from './login-setup.ts';

export function createLoginMachine(services: LoginServices, options: LoginOptions = {}) {
  return setupLogin(services, options).createMachine({
    id: 'login',
    context: { phone: '', method: 'code', isBorrowedDevice: false, sentCodes: {} },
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
              RESUME: { target: '#login.routing', actions: assign(({ event }) => event.progress) },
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
                { target: '#login.routing' },
              ],
              onError: { target: 'entering', actions: showFailure },
            },
          },
        },
      },
      routing: {
        description: 'Passes at once to the chosen way of signing in.',
        always: [{ guard: 'choseCode', target: 'code' }, { target: 'password' }],
      },
      unknownPhone: {
        description: 'No account has this phone. The number is shown, so that a typo does not become a new account.',
        on: { CHANGE_PHONE: 'phone', REGISTER: { guard: 'hasRegistration', target: 'toRegistration' } },
      },
      code: {
        description: 'The code-confirmation machine sends an SMS and checks its code.',
        entry: assign({ method: 'code' }),
        invoke: {
          id: 'codeConfirmation',
          src: 'codeConfirmation',
          input: ({ context: { phone, sentCodes } }) => ({
            recipient: phone,
            channel: 'sms',
            earlier: sentCodes[phone],
          }),
          onSnapshot: {
            actions: assign({
              sentCodes: ({ context, event }) => withSentCode(context.sentCodes, event.snapshot.context),
            }),
          },
          onDone: { target: 'signedIn', actions: assign({ token: ({ event }) => event.output.proof }) },
          onError: { target: 'phone', actions: showFailure },
        },
        on: {
          SUBMIT_CODE: { actions: 'passOn' },
          RESEND_CODE: { actions: 'passOn' },
          USE_PASSWORD: 'password',
          CHANGE_PHONE: 'phone',
        },
      },
      password: {
        entry: assign({ method: 'password' }),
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
        on: {
          USE_CODE: 'code',
          CHANGE_PHONE: 'phone',
          FORGOT_PASSWORD: { guard: 'hasRestore', target: 'toRestore' },
        },
      },
      toRestore: {
        description: 'Hands the phone over to the restore flow.',
        entry: assign({ handsOverTo: 'restore' }),
        type: 'final',
      },
      toRegistration: {
        description: 'Hands the phone over to registration.',
        entry: assign({ handsOverTo: 'registration' }),
        type: 'final',
      },
      signedIn: { description: 'The token goes to the session, and the cabinet opens.', type: 'final' },
    },
    output: ({ context: { token, phone, method, isBorrowedDevice, sentCodes, handsOverTo } }) =>
      handsOverTo
        ? { next: handsOverTo, progress: { phone, method, isBorrowedDevice, sentCodes } }
        : { next: 'cabinet', token: token ?? '', isBorrowedDevice },
  });
}

export type LoginSnapshot = SnapshotFrom<ReturnType<typeof createLoginMachine>>;
