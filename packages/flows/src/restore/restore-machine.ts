import { assign, type SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';
import { recipientOf, setupRestore, type RestoreServices, type RestoreStart } from './restore-setup.ts';

export function createRestoreMachine(services: RestoreServices, start?: RestoreStart) {
  const { step = 'phone', ...resumed } = start ?? {};
  return setupRestore(services).createMachine({
    id: 'restore',
    context: ({ input: { progress } }) => ({
      login: progress,
      channel: 'sms',
      phone: progress.phone,
      email: '',
      sentCodes: {},
      ...resumed,
    }),
    initial: step,
    states: {
      phone: {
        description: 'Asks for the phone, filled in from the sign-in. E-mail and support are there for a lost SIM.',
        exit: 'clearFailure',
        on: {
          SUBMIT_PHONE: { target: 'code', actions: assign({ channel: 'sms', phone: ({ event }) => event.phone }) },
          USE_EMAIL: 'email',
          BACK_TO_LOGIN: 'toLogin',
        },
      },
      email: {
        description: 'Asks for the e-mail address. Whether it is registered is never told.',
        on: {
          SUBMIT_EMAIL: {
            target: 'code',
            actions: assign({ channel: 'email', email: ({ event }) => event.email.trim() }),
          },
          USE_PHONE: 'phone',
          BACK_TO_LOGIN: 'toLogin',
        },
      },
      unknownPhone: {
        description: 'No account has this phone. The number is shown, since a typo is the likeliest cause.',
        on: { USE_PHONE: 'phone', USE_EMAIL: 'email' },
      },
      code: {
        description: 'The code-confirmation machine sends a code by SMS or by e-mail and checks it.',
        invoke: {
          id: 'codeConfirmation',
          src: 'codeConfirmation',
          input: ({ context }) => ({
            recipient: recipientOf(context),
            channel: context.channel,
            earlier: context.sentCodes[recipientOf(context)],
          }),
          onSnapshot: [
            {
              guard: { type: 'isPhoneUnknown', params: ({ event }) => event.snapshot.context },
              target: 'unknownPhone',
            },
            { actions: { type: 'rememberCode', params: ({ event }) => event.snapshot.context } },
          ],
          onDone: { target: 'password', actions: { type: 'spendCode', params: ({ event }) => event.output.proof } },
          onError: { target: 'phone', actions: showFailure },
        },
        on: {
          SUBMIT_CODE: { actions: 'passOn' },
          RESEND_CODE: { actions: 'passOn' },
          USE_PHONE: 'phone',
          USE_EMAIL: 'email',
          BACK_TO_LOGIN: 'toLogin',
        },
      },
      password: {
        exit: assign({ proof: undefined, failure: undefined }),
        initial: 'entering',
        states: {
          entering: {
            description: 'Asks for a new password of at least 8 characters, twice.',
            on: { SAVE_PASSWORD: 'saving', BACK_TO_LOGIN: '#restore.toLogin' },
          },
          saving: {
            description: 'The new password is with the server.',
            entry: 'clearFailure',
            invoke: {
              id: 'savePassword',
              src: 'savePassword',
              input: ({ context, event }) => ({
                login: recipientOf(context),
                proof: context.proof ?? '',
                password: event.type === 'SAVE_PASSWORD' ? event.password : '',
              }),
              onDone: { target: '#restore.signingIn', actions: 'prepareLoginByPassword' },
              onError: [
                { guard: { type: 'hasProofExpired', params: error }, target: '#restore.tooLate' },
                { target: 'entering', actions: showFailure },
              ],
            },
          },
        },
      },
      tooLate: {
        description: 'The code ran out before the password was saved. A new one is sent only when asked for.',
        on: { RESEND_CODE: 'code', BACK_TO_LOGIN: 'toLogin' },
      },
      signingIn: {
        description: 'The password is changed, and the patient is being signed in with it.',
        invoke: {
          id: 'signIn',
          src: 'signIn',
          input: ({ context, event }) => ({
            login: recipientOf(context),
            password: 'output' in event ? String(event.output) : '',
            isRemembered: !context.login.isBorrowedDevice,
          }),
          onDone: { target: 'signedIn', actions: assign({ token: ({ event }) => event.output }) },
          onError: { target: 'notSignedIn', actions: showFailure },
        },
      },
      notSignedIn: {
        description: 'The automatic sign-in failed. The screen says first that the new password does work.',
        on: { BACK_TO_LOGIN: 'toLogin' },
      },
      toLogin: { description: 'Hands back to login, at the way of signing in that was left.', type: 'final' },
      signedIn: { description: 'The token goes to the session, and the cabinet opens.', type: 'final' },
    },
    output: ({ context: { token, login } }) =>
      token === undefined
        ? { next: 'login', progress: login }
        : { next: 'cabinet', token, isBorrowedDevice: login.isBorrowedDevice },
  });
}

export type RestoreSnapshot = SnapshotFrom<ReturnType<typeof createRestoreMachine>>;

/** Where to start again after a reload. One that found no code on its way goes back to the form rather than send one. */
export function restoreStartOf(snapshot: RestoreSnapshot): RestoreStart | undefined {
  const { channel, phone, email, sentCodes, proof } = snapshot.context;
  const progress = { channel, phone, email, sentCodes };
  if (snapshot.matches('password')) return { ...progress, step: 'password', proof };
  if (!snapshot.matches('code')) return undefined;
  if (sentCodes[recipientOf(snapshot.context)]?.wasSent) return { ...progress, step: 'code' };
  return { ...progress, step: channel === 'sms' ? 'phone' : 'email' };
}
