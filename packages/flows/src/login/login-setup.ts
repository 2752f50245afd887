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

export type LoginMethod = 'code' | 'password';

/** How far a sign-in had got. Another flow takes it along, and hands it back. */
export interface LoginProgress {
  phone: string;
  method: LoginMethod;
  isBorrowedDevice: boolean;
  sentCodes: SentCodes;
}

export interface LoginStart extends LoginProgress {
  /** `method` is the code or the password, whichever was chosen. */
  step: 'phone' | 'method';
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
  | CodeConfirmationEvent;

export function setupLogin(services: LoginServices) {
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
    },
  });
}
