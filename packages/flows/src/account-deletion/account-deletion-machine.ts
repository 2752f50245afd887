import { failureOf, type DeletionOutlook, type Failure } from '@medcabinet/domain';
import { assign, forwardTo, fromPromise, setup, type SnapshotFrom } from 'xstate';
import { createCodeConfirmationMachine } from '../code-confirmation/code-confirmation-machine.ts';
import type {
  CodeConfirmationContext,
  CodeConfirmationEvent,
  CodeConfirmationServices,
} from '../code-confirmation/code-confirmation-setup.ts';
import { smsCodeInput, withSentCode, type SentCodes } from '../code-confirmation/sent-codes.ts';
import { showFailure } from '../failure-params.ts';

/** `confirmCode` deletes the account. */
export interface AccountDeletionServices extends CodeConfirmationServices {
  loadOutlook: () => Promise<Account>;
  deleteByPassword: (password: string) => Promise<void>;
}

interface Account {
  phone: string;
  hasPassword: boolean;
  outlook?: DeletionOutlook;
}

interface Context extends Account {
  /** So that going to the password and back sends no second SMS. */
  sentCodes: SentCodes;
  failure?: Failure;
}

export type AccountDeletionEvent =
  | { type: 'RETRY' | 'CONTINUE' | 'USE_CODE' | 'USE_PASSWORD' | 'CLOSE' }
  | { type: 'SUBMIT_PASSWORD'; password: string }
  | CodeConfirmationEvent;

const setupAccountDeletion = (services: AccountDeletionServices) =>
  setup({
    types: {
      context: {} as Context,
      events: {} as AccountDeletionEvent,
      children: {} as { codeConfirmation: 'codeConfirmation' },
    },
    actors: {
      loadOutlook: fromPromise(() => services.loadOutlook()),
      deleteByPassword: fromPromise(({ input }: { input: string }) => services.deleteByPassword(input)),
      codeConfirmation: createCodeConfirmationMachine(services),
    },
    actions: {
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined }),
      rememberCode: assign(({ context }, code: CodeConfirmationContext) => ({
        sentCodes: withSentCode(context.sentCodes, code),
      })),
      passOn: forwardTo('codeConfirmation'),
    },
    guards: { hasPassword: ({ context }) => context.hasPassword },
  });

export function createAccountDeletionMachine(services: AccountDeletionServices) {
  return setupAccountDeletion(services).createMachine({
    id: 'accountDeletion',
    context: { phone: '', hasPassword: false, sentCodes: {} },
    initial: 'loading',
    states: {
      loading: {
        description: 'Asks what the deletion would touch. Nobody confirms without having seen that.',
        entry: 'clearFailure',
        invoke: {
          id: 'loadOutlook',
          src: 'loadOutlook',
          onDone: { target: 'warning', actions: assign(({ event }) => event.output) },
          onError: { target: 'loadFailed', actions: showFailure },
        },
        on: { CLOSE: 'closed' },
      },
      loadFailed: {
        description: 'The consequences are unknown, so only a retry is offered.',
        on: { RETRY: 'loading', CLOSE: 'closed' },
      },
      warning: {
        description: 'Says what goes, what stays and whom it touches, and offers the archive first.',
        on: { CONTINUE: [{ guard: 'hasPassword', target: 'password' }, { target: 'code' }], CLOSE: 'closed' },
      },
      password: {
        initial: 'entering',
        exit: 'clearFailure',
        states: {
          entering: {
            description: 'Asks for the password, or offers a code instead.',
            on: { SUBMIT_PASSWORD: 'deleting', USE_CODE: '#accountDeletion.code', CLOSE: '#accountDeletion.closed' },
          },
          deleting: {
            description:
              'The server checks the password and deletes. The dialog stays, since this cannot be called off.',
            entry: 'clearFailure',
            invoke: {
              id: 'deleteByPassword',
              src: 'deleteByPassword',
              input: ({ event }) => (event.type === 'SUBMIT_PASSWORD' ? event.password : ''),
              onDone: '#accountDeletion.deleted',
              onError: { target: 'entering', actions: showFailure },
            },
          },
        },
      },
      code: {
        description: 'The code-confirmation machine sends an SMS. The right code deletes the account.',
        invoke: {
          id: 'codeConfirmation',
          src: 'codeConfirmation',
          input: smsCodeInput,
          onSnapshot: { actions: { type: 'rememberCode', params: ({ event }) => event.snapshot.context } },
          onDone: 'deleted',
          onError: { target: 'loadFailed', actions: showFailure },
        },
        on: {
          SUBMIT_CODE: { actions: 'passOn' },
          RESEND_CODE: { actions: 'passOn' },
          USE_PASSWORD: { guard: 'hasPassword', target: 'password' },
          CLOSE: 'closed',
        },
      },
      deleted: { description: 'The account is gone, and the sign-in page takes over and says so.', type: 'final' },
      closed: { description: 'The patient has changed their mind. Nothing is deleted.', type: 'final' },
    },
  });
}

export type AccountDeletionSnapshot = SnapshotFrom<ReturnType<typeof createAccountDeletionMachine>>;
