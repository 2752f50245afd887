import { assign, type SnapshotFrom } from 'xstate';
import { smsCodeInput, withSentCode } from '../code-confirmation/sent-codes.ts';
import { showFailure } from '../failure-params.ts';
import { setupLogin, type LoginServices, type LoginStart } from './login-setup.ts';

const AFRESH: LoginStart = { step: 'phone', phone: '', method: 'code', isBorrowedDevice: false, sentCodes: {} };

export function createLoginMachine(services: LoginServices, { step, ...progress }: LoginStart = AFRESH) {
  return setupLogin(services).createMachine({
    id: 'login',
    context: progress,
    initial: step === 'phone' ? 'phone' : 'routing',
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
                { guard: { type: 'isUnknown', params: ({ event }) => event.output }, target: '#login.toRegistration' },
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
      code: {
        description: 'The code-confirmation machine sends an SMS and checks its code.',
        entry: assign({ method: 'code' }),
        invoke: {
          id: 'codeConfirmation',
          src: 'codeConfirmation',
          input: smsCodeInput,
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
          FORGOT_PASSWORD: 'toRestore',
        },
      },
      toRestore: {
        description: 'Hands the phone over to the restore flow.',
        entry: assign({ handsOverTo: 'restore' }),
        type: 'final',
      },
      toRegistration: {
        description:
          'No account has this phone. Registration takes over, and first shows the number, in case it is a typo.',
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

/** Where to start again after a reload. One that found no SMS on its way goes back to the phone rather than send one. */
export function loginStartOf(snapshot: LoginSnapshot): LoginStart | undefined {
  const { phone, method, isBorrowedDevice, sentCodes } = snapshot.context;
  if (!snapshot.matches('code') && !snapshot.matches('password')) return undefined;
  const step = method === 'password' || sentCodes[phone]?.wasSent ? 'method' : 'phone';
  return { step, phone, method, isBorrowedDevice, sentCodes };
}
