import { assign, type SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';
import { setupCodeConfirmation, type CodeConfirmationServices } from './code-confirmation-setup.ts';

const resend = { guard: 'mayResend', target: '#codeConfirmation.starting' } as const;

/** Sends a one-time code to a phone or mailbox and checks it. Every flow that needs a code invokes this machine. */
export function createCodeConfirmationMachine(services: CodeConfirmationServices) {
  return setupCodeConfirmation(services).createMachine({
    id: 'codeConfirmation',
    context: ({ input: { recipient, channel, earlier } }) => ({ recipient, channel, isSpent: false, ...earlier }),
    initial: 'starting',
    states: {
      starting: {
        description: 'Passes on at once: to the code that is already on its way, or to asking for one.',
        entry: 'clearFailure',
        always: [
          { guard: 'isCodeOnItsWay', target: 'resuming', actions: 'sayAlreadySent' },
          { guard: 'needsCaptcha', target: 'solvingCaptcha' },
          { target: 'requesting' },
        ],
      },
      solvingCaptcha: {
        description: 'For a phone outside Russia the browser first does a proof of work. There is nothing to click.',
        invoke: {
          id: 'solveCaptcha',
          src: 'solveCaptcha',
          onDone: { target: 'requesting', actions: assign({ captchaToken: ({ event }) => event.output }) },
          onError: { target: 'captchaFailed', actions: showFailure },
        },
      },
      captchaFailed: {
        description: 'The captcha failed and no SMS went out. A retry, another way in and support are offered.',
        on: { RESEND_CODE: 'starting' },
      },
      requesting: {
        description: 'The code is being sent.',
        exit: assign({ captchaToken: undefined }),
        invoke: {
          id: 'requestCode',
          src: 'requestCode',
          input: ({ context }) => context,
          onDone: {
            target: 'sent',
            actions: { type: 'startTimer', params: ({ event }) => event.output.retryAfterSeconds },
          },
          onError: [
            {
              guard: { type: 'countsAsSent', params: error },
              target: 'resuming',
              actions: { type: 'waitAsIfSent', params: error },
            },
            { target: 'notSent', actions: showFailure },
          ],
        },
      },
      notSent: {
        description: 'The request was refused. No timer runs, so it can be repeated at once.',
        on: { RESEND_CODE: 'starting' },
      },
      resuming: {
        description: 'Passes on at once, and so sets the timer anew: the server may have named another wait.',
        always: [{ guard: 'isCodeSpent', target: 'sent.spent' }, { target: 'sent.entering' }],
      },
      sent: {
        after: { resendWait: { actions: assign({ resendAt: undefined }) } },
        initial: 'entering',
        states: {
          entering: {
            description: 'Waits for the code, which is still taken after the timer has run out.',
            on: { SUBMIT_CODE: 'confirming', RESEND_CODE: resend },
          },
          confirming: {
            description: 'The server is checking the code.',
            entry: 'clearFailure',
            invoke: {
              id: 'confirmCode',
              src: 'confirmCode',
              input: ({ context, event }) => ({
                recipient: context.recipient,
                code: event.type === 'SUBMIT_CODE' ? event.code : '',
              }),
              onDone: {
                target: '#codeConfirmation.confirmed',
                actions: assign({ proof: ({ event }) => event.output }),
              },
              onError: { target: '#codeConfirmation.resuming', actions: { type: 'showRefusal', params: error } },
            },
          },
          spent: {
            description: 'The code has expired or no attempts are left. Only a new code helps.',
            on: { RESEND_CODE: resend },
          },
        },
      },
      confirmed: { type: 'final' },
    },
    output: ({ context }) => ({ proof: context.proof ?? '' }),
  });
}

export type CodeConfirmationSnapshot = SnapshotFrom<ReturnType<typeof createCodeConfirmationMachine>>;
