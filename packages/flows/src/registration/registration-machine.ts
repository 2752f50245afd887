import { failureOf, type Failure } from '@medcabinet/domain';
import { assign, forwardTo, setup, type SnapshotFrom } from 'xstate';
import { createCodeConfirmationMachine } from '../code-confirmation/code-confirmation-machine.ts';
import type {
  CodeConfirmationContext,
  CodeConfirmationEvent,
  CodeConfirmationServices,
} from '../code-confirmation/code-confirmation-setup.ts';
import { smsCodeInput, withSentCode, type SentCodes } from '../code-confirmation/sent-codes.ts';
import { showFailure } from '../failure-params.ts';

export interface RegistrationContext {
  phone: string;
  sentCodes: SentCodes;
  failure?: Failure;
  token?: string;
}

export type RegistrationEvent =
  | { type: 'CONSENT' }
  /** The page was reloaded at the code step, so consent has been given already. */
  | { type: 'RESUME'; phone: string; sentCodes: SentCodes }
  | { type: 'BACK_TO_LOGIN' }
  | CodeConfirmationEvent;

export type RegistrationOutput = { next: 'completion'; token: string } | { next: 'login' };

const codeIn = ({ event }: { event: { snapshot: { context: CodeConfirmationContext } } }) => event.snapshot.context;

/** Opens an account, with no password, for a phone that has none. `confirmCode` resolves with its token. */
export function createRegistrationMachine(services: CodeConfirmationServices) {
  return setup({
    types: {
      context: {} as RegistrationContext,
      events: {} as RegistrationEvent,
      children: {} as { codeConfirmation: 'codeConfirmation' },
      input: {} as { phone: string },
      output: {} as RegistrationOutput,
    },
    actors: { codeConfirmation: createCodeConfirmationMachine(services) },
    actions: {
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      passOn: forwardTo('codeConfirmation'),
      rememberCode: assign(({ context }, code: CodeConfirmationContext) => ({
        sentCodes: withSentCode(context.sentCodes, code),
      })),
    },
    guards: {
      isPhoneTaken: (_, code: CodeConfirmationContext) => code.failure?.reason === 'phoneAlreadyRegistered',
    },
  }).createMachine({
    id: 'registration',
    context: ({ input }) => ({ phone: input.phone, sentCodes: {} }),
    initial: 'consent',
    states: {
      consent: {
        description: 'Shows the unknown phone, so that a typo does not become an account, and asks for consent.',
        exit: assign({ failure: undefined }),
        on: {
          CONSENT: 'code',
          RESUME: { target: 'code', actions: assign(({ event: { phone, sentCodes } }) => ({ phone, sentCodes })) },
          BACK_TO_LOGIN: 'toLogin',
        },
      },
      code: {
        description: 'The code-confirmation machine sends an SMS. The right code opens the account.',
        invoke: {
          id: 'codeConfirmation',
          src: 'codeConfirmation',
          input: smsCodeInput,
          onSnapshot: [
            { guard: { type: 'isPhoneTaken', params: codeIn }, target: 'phoneTaken' },
            { actions: { type: 'rememberCode', params: codeIn } },
          ],
          onDone: { target: 'registered', actions: assign({ token: ({ event }) => event.output.proof }) },
          onError: { target: 'consent', actions: showFailure },
        },
        on: { SUBMIT_CODE: { actions: 'passOn' }, RESEND_CODE: { actions: 'passOn' }, BACK_TO_LOGIN: 'toLogin' },
      },
      phoneTaken: {
        description: 'The account exists after all: another tab made it, or the reply to the code was lost.',
        on: { BACK_TO_LOGIN: 'toLogin' },
      },
      toLogin: { description: 'Returns to the phone step of the sign-in.', type: 'final' },
      registered: { description: 'The token goes to the session, and the profile is asked for.', type: 'final' },
    },
    output: ({ context: { token } }) => (token === undefined ? { next: 'login' } : { next: 'completion', token }),
  });
}

export type RegistrationSnapshot = SnapshotFrom<ReturnType<typeof createRegistrationMachine>>;
