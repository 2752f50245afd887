import { failureOf, type Failure, type Instant } from '@medcabinet/domain';
import { assign, fromPromise, setup, type SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';

export interface CodeConfirmationServices {
  now: () => Instant;
  requestCode: (recipient: string) => Promise<{ retryAfterSeconds?: number }>;
  /** Resolves with what the right code earns, such as a token. */
  confirmCode: (recipient: string, code: string) => Promise<string>;
}

interface Context {
  recipient: string;
  /** When another code may be asked for; absent once it may. */
  resendAt?: Instant;
  failure?: Failure;
  proof?: string;
}

export type CodeConfirmationEvent = { type: 'SUBMIT_CODE'; code: string } | { type: 'RESEND_CODE' };

const DEFAULT_RESEND_SECONDS = 300;

/** Sends a one-time code to a phone or mailbox and checks it. Every flow that needs a code invokes this machine. */
export function createCodeConfirmationMachine(services: CodeConfirmationServices) {
  const resendAfter = (seconds = DEFAULT_RESEND_SECONDS) => services.now() + seconds * 1000;

  return setup({
    types: {
      context: {} as Context,
      events: {} as CodeConfirmationEvent,
      input: {} as { recipient: string },
      output: {} as { proof: string },
    },
    actors: {
      requestCode: fromPromise(({ input }: { input: string }) => services.requestCode(input)),
      confirmCode: fromPromise(({ input }: { input: { recipient: string; code: string } }) =>
        services.confirmCode(input.recipient, input.code),
      ),
    },
    actions: {
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined }),
    },
    guards: {
      // By the clock, because a phone suspends timers while the patient is away reading the SMS.
      mayResend: ({ context }) => context.resendAt === undefined || services.now() >= context.resendAt,
      mustWait: (_, error: unknown) => failureOf(error).retryAfterSeconds !== undefined,
      isCodeSpent: (_, error: unknown) => failureOf(error).reason === 'codeExpired',
    },
    delays: {
      resendWait: ({ context }) => Math.max(0, (context.resendAt ?? 0) - services.now()),
    },
  }).createMachine({
    id: 'codeConfirmation',
    context: ({ input }) => ({ recipient: input.recipient }),
    initial: 'requesting',
    states: {
      requesting: {
        description: 'The code is being sent.',
        entry: 'clearFailure',
        invoke: {
          id: 'requestCode',
          src: 'requestCode',
          input: ({ context }) => context.recipient,
          onDone: {
            target: 'sent',
            actions: assign({ resendAt: ({ event }) => resendAfter(event.output.retryAfterSeconds) }),
          },
          onError: [
            {
              guard: { type: 'mustWait', params: error },
              target: 'sent',
              actions: [
                showFailure,
                assign({ resendAt: ({ event }) => resendAfter(failureOf(event.error).retryAfterSeconds) }),
              ],
            },
            { target: 'notSent', actions: showFailure },
          ],
        },
      },
      notSent: {
        description: 'The request failed. No timer runs, so it can be repeated at once.',
        on: { RESEND_CODE: 'requesting' },
      },
      sent: {
        after: { resendWait: { actions: assign({ resendAt: undefined }) } },
        initial: 'entering',
        states: {
          entering: {
            description: 'Waits for the code, which is still taken after the timer has run out.',
            on: {
              SUBMIT_CODE: 'confirming',
              RESEND_CODE: { guard: 'mayResend', target: '#codeConfirmation.requesting' },
            },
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
              onError: [
                {
                  guard: { type: 'isCodeSpent', params: error },
                  target: 'spent',
                  actions: showFailure,
                },
                { target: 'entering', actions: showFailure },
              ],
            },
          },
          spent: {
            description: 'The code has expired or no attempts are left. Only a new code helps.',
            on: { RESEND_CODE: { guard: 'mayResend', target: '#codeConfirmation.requesting' } },
          },
        },
      },
      confirmed: { type: 'final' },
    },
    output: ({ context }) => ({ proof: context.proof ?? '' }),
  });
}

export type CodeConfirmationSnapshot = SnapshotFrom<ReturnType<typeof createCodeConfirmationMachine>>;
