import {
  createFailure,
  failureOf,
  isInconclusive,
  isRussianPhone,
  type Failure,
  type Instant,
} from '@medcabinet/domain';
import { assign, fromPromise, setup } from 'xstate';

export interface CodeConfirmationServices {
  now: () => Instant;
  /** Resolves with a token that is good for one request, if the back end wants one. Without this service no captcha is ever asked for. */
  solveCaptcha?: () => Promise<string | undefined>;
  requestCode: (recipient: string, captchaToken?: string) => Promise<{ retryAfterSeconds?: number }>;
  /** Resolves with what the right code earns, such as a token. */
  confirmCode: (recipient: string, code: string) => Promise<string>;
}

export type CodeChannel = 'sms' | 'email';

/** What is worth knowing about a code after its step has been left. */
export interface SentCode {
  resendAt?: Instant;
  isSpent: boolean;
  /** Stays true after the timer has run out. */
  wasSent?: boolean;
  /** The page was reloaded at this code's step, so nobody has asked for a new one. */
  isResumed?: boolean;
}

export interface Input {
  recipient: string;
  channel: CodeChannel;
  /** While its timer runs, this code is waited for and no other is sent. */
  earlier?: SentCode;
}

export interface CodeConfirmationContext extends SentCode, Omit<Input, 'earlier'> {
  captchaToken?: string;
  failure?: Failure;
  proof?: string;
}

export type CodeConfirmationEvent = { type: 'SUBMIT_CODE'; code: string } | { type: 'RESEND_CODE' };

const DEFAULT_RESEND_SECONDS = 300;

export function isUnknownRecipient(failure: Failure | undefined): boolean {
  return failure?.reason === 'phoneNotRegistered' || failure?.reason === 'userNotFound';
}

export function setupCodeConfirmation(services: CodeConfirmationServices) {
  const resendAfter = (seconds = DEFAULT_RESEND_SECONDS) => services.now() + seconds * 1000;
  const mustWait = (error: unknown) => failureOf(error).retryAfterSeconds !== undefined;
  const isUnanswered = (error: unknown) => isInconclusive(failureOf(error)) && !failureOf(error).reason;
  // By the clock, because a phone suspends timers while the patient is away reading the SMS.
  const isTimerRunning = ({ resendAt }: SentCode) => resendAt !== undefined && services.now() < resendAt;

  return setup({
    types: {
      context: {} as CodeConfirmationContext,
      events: {} as CodeConfirmationEvent,
      input: {} as Input,
      output: {} as { proof: string },
    },
    actors: {
      solveCaptcha: fromPromise(async () => services.solveCaptcha?.()),
      requestCode: fromPromise(({ input }: { input: CodeConfirmationContext }) =>
        services.requestCode(input.recipient, input.captchaToken),
      ),
      confirmCode: fromPromise(({ input }: { input: { recipient: string; code: string } }) =>
        services.confirmCode(input.recipient, input.code),
      ),
    },
    actions: {
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined }),
      startTimer: assign((_, seconds: number | undefined) => ({
        resendAt: resendAfter(seconds),
        isSpent: false,
        wasSent: true,
      })),
      waitAsIfSent: assign(({ context }, error: unknown) => ({
        resendAt: isUnanswered(error) && !mustWait(error) ? undefined : resendAfter(failureOf(error).retryAfterSeconds),
        isSpent: context.isSpent && mustWait(error),
        wasSent: true,
        failure: isUnknownRecipient(failureOf(error)) ? undefined : failureOf(error),
      })),
      sayAlreadySent: assign(({ context }) => ({
        failure: context.isResumed ? undefined : createFailure('tooManyRequests', { reason: 'codeAlreadySent' }),
        isResumed: undefined,
      })),
      showRefusal: assign(({ context }, error: unknown) => {
        const failure = failureOf(error);
        const isExpired = failure.reason === 'codeExpired';
        // A used code delays no other. Should it still stand after all, the server names the wait again.
        const mayBeUsed = isInconclusive(failure) || (isExpired && failure.attemptsLeft === undefined);
        const standing = mayBeUsed ? undefined : context.resendAt;
        return {
          failure,
          isSpent: isExpired || failure.attemptsLeft === 0,
          resendAt: mustWait(error) ? resendAfter(failure.retryAfterSeconds) : standing,
        };
      }),
    },
    guards: {
      isCodeOnItsWay: ({ context }) => context.isResumed === true || isTimerRunning(context),
      mayResend: ({ context }) => !isTimerRunning(context),
      needsCaptcha: ({ context }) =>
        services.solveCaptcha !== undefined && context.channel === 'sms' && !isRussianPhone(context.recipient),
      // A request with no answer may have sent its code.
      // An unknown mailbox looks like a known one, so that nobody learns from it who is a patient.
      countsAsSent: ({ context }, error: unknown) =>
        mustWait(error) || isUnanswered(error) || (context.channel === 'email' && isUnknownRecipient(failureOf(error))),
      isCodeSpent: ({ context }) => context.isSpent,
    },
    delays: {
      resendWait: ({ context }) => Math.max(0, (context.resendAt ?? 0) - services.now()),
    },
  });
}
