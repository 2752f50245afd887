import { failureOf, type Failure } from '@medcabinet/domain';
import { assign, forwardTo, fromPromise, setup } from 'xstate';
import { createCodeConfirmationMachine } from '../code-confirmation/code-confirmation-machine.ts';
import type { CodeConfirmationEvent, CodeConfirmationServices } from '../code-confirmation/code-confirmation-setup.ts';
import type { SentCodes } from '../code-confirmation/sent-codes.ts';

export interface LoginServices extends CodeConfirmationServices {
  isRegistered: (phone: string) => Promise<boolean>;
  /** Resolves with the token, as `confirmCode` does. */
  checkPassword: (phone: string, password: string) => Promise<string>;
}

/** The flows that the creator can open when login hands over. One that is not named is not offered. */
export interface LoginOptions {
  hasRestore?: boolean;
  hasRegistration?: boolean;
}

export type LoginMethod = 'code' | 'password';

/** How far a sign-in had got. Another flow takes it along, and `RESUME` picks it up again. */
export interface LoginProgress {
  phone: string;
  method: LoginMethod;
  isBorrowedDevice: boolean;
  sentCodes: SentCodes;
}

export interface SignedIn {
  next: 'cabinet';
  token: string;
  isBorrowedDevice: boolean;
}

export type LoginOutput = SignedIn | { next: 'restore' | 'registration'; progress: LoginProgress };

export interface Context extends LoginProgress {
  failure?: Failure;
  token?: string;
  handsOverTo?: 'restore' | 'registration';
}

export type LoginEvent =
  | { type: 'SUBMIT_PHONE'; phone: string; method: LoginMethod; isBorrowedDevice: boolean }
  | { type: 'SUBMIT_PASSWORD'; password: string }
  | { type: 'CHANGE_PHONE' }
  | { type: 'USE_CODE' }
  | { type: 'USE_PASSWORD' }
  | { type: 'FORGOT_PASSWORD' }
  | { type: 'REGISTER' }
  | { type: 'RESUME'; progress: LoginProgress }
  | CodeConfirmationEvent;

export function setupLogin(services: LoginServices, options: LoginOptions) {
  return setup({
    types: {
      context: {} as Context,
      events: {} as LoginEvent,
      children: {} as { codeConfirmation: 'codeConfirmation' },
      output: {} as LoginOutput,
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
      passOn: forwardTo('codeConfirmation'),
    },
    guards: {
      isUnknown: (_, isRegistered: boolean) => !isRegistered,
      choseCode: ({ context }) => context.method === 'code',
      hasRestore: () => options.hasRestore === true,
      hasRegistration: () => options.hasRegistration === true,
    },
  });
}
