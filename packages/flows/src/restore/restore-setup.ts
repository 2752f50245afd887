import { failureOf, type Failure } from '@medcabinet/domain';
import { assign, forwardTo, fromPromise, setup } from 'xstate';
import { createCodeConfirmationMachine } from '../code-confirmation/code-confirmation-machine.ts';
import {
  isUnknownRecipient,
  type CodeChannel,
  type CodeConfirmationContext,
  type CodeConfirmationEvent,
  type CodeConfirmationServices,
} from '../code-confirmation/code-confirmation-setup.ts';
import { withSentCode, type SentCodes } from '../code-confirmation/sent-codes.ts';
import type { LoginProgress, SignedIn } from '../login/login-setup.ts';

/** A recipient, and so a login, is a phone's digits or an e-mail address. */
export interface RestoreServices extends CodeConfirmationServices {
  /** `proof` is what `confirmCode` resolved with. */
  savePassword: (request: { login: string; proof: string; password: string }) => Promise<unknown>;
  /** Resolves with the token. */
  signIn: (request: { login: string; password: string; isRemembered: boolean }) => Promise<string>;
}

export type RestoreOutput = SignedIn | { next: 'login'; progress: LoginProgress };

export interface Context {
  /** The sign-in to go back to. */
  login: LoginProgress;
  channel: CodeChannel;
  phone: string;
  email: string;
  sentCodes: SentCodes;
  proof?: string;
  failure?: Failure;
  token?: string;
}

export interface RestoreStart extends Pick<Context, 'channel' | 'phone' | 'email' | 'sentCodes' | 'proof'> {
  step: 'phone' | 'email' | 'code' | 'password';
}

export type RestoreEvent =
  | { type: 'SUBMIT_PHONE'; phone: string }
  | { type: 'SUBMIT_EMAIL'; email: string }
  | { type: 'USE_PHONE' }
  | { type: 'USE_EMAIL' }
  | { type: 'SAVE_PASSWORD'; password: string }
  | { type: 'BACK_TO_LOGIN' }
  | CodeConfirmationEvent;

export const recipientOf = ({ channel, phone, email }: Context) => (channel === 'sms' ? phone : email);

export function setupRestore(services: RestoreServices) {
  return setup({
    types: {
      context: {} as Context,
      events: {} as RestoreEvent,
      children: {} as { codeConfirmation: 'codeConfirmation' },
      input: {} as { progress: LoginProgress },
      output: {} as RestoreOutput,
    },
    actors: {
      codeConfirmation: createCodeConfirmationMachine(services),
      // Hands the password on to the sign-in as its result, so that no context, which may be stored, ever holds it.
      savePassword: fromPromise(async ({ input }: { input: Parameters<RestoreServices['savePassword']>[0] }) => {
        await services.savePassword(input);
        return input.password;
      }),
      signIn: fromPromise(({ input }: { input: Parameters<RestoreServices['signIn']>[0] }) => services.signIn(input)),
    },
    actions: {
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined }),
      passOn: forwardTo('codeConfirmation'),
      rememberCode: assign(({ context }, code: CodeConfirmationContext) => ({
        sentCodes: withSentCode(context.sentCodes, code),
      })),
      // The server has forgotten a used code, so nothing delays the next one.
      spendCode: assign(({ context }, proof: string) => ({
        proof,
        sentCodes: { ...context.sentCodes, [recipientOf(context)]: { isSpent: true } },
      })),
      prepareLoginByPassword: assign(({ context: { login, channel, phone } }) => ({
        login: { ...login, method: 'password' as const, phone: channel === 'sms' ? phone : login.phone },
      })),
    },
    guards: {
      isPhoneUnknown: (_, code: CodeConfirmationContext) => code.channel === 'sms' && isUnknownRecipient(code.failure),
      hasProofExpired: (_, error: unknown) => failureOf(error).reason === 'codeExpired',
    },
  });
}
