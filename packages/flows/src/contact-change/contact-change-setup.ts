import { failureOf, normalizeEmail, type Failure, type FailureReason } from '@medcabinet/domain';
import { assign, forwardTo, setup } from 'xstate';
import { createCodeConfirmationMachine } from '../code-confirmation/code-confirmation-machine.ts';
import type {
  CodeChannel,
  CodeConfirmationContext,
  CodeConfirmationEvent,
  CodeConfirmationServices,
} from '../code-confirmation/code-confirmation-setup.ts';
import { withSentCode, type SentCodes } from '../code-confirmation/sent-codes.ts';

/** What to go on with after a reload at the code step. */
export interface ContactChangeProgress {
  /** The new phone's digits, or the new address. */
  contact: string;
  sentCodes: SentCodes;
}

export interface Input {
  channel: CodeChannel;
  /** What the field starts with, such as an address that is not confirmed yet. */
  suggested?: string;
}

export interface Context extends ContactChangeProgress {
  channel: CodeChannel;
  /** Why the server will not take this contact. */
  refusal?: string;
  failure?: Failure;
}

export type ContactChangeEvent =
  | { type: 'SUBMIT_CONTACT'; contact: string }
  | { type: 'RESUME'; progress: ContactChangeProgress }
  | { type: 'EDIT_CONTACT' }
  | { type: 'CLOSE' }
  | CodeConfirmationEvent;

const TAKEN: (FailureReason | undefined)[] = ['phoneLinkedElsewhere', 'phoneAlreadyRegistered', 'emailLinkedElsewhere'];

function refusalOfContact({ failure }: CodeConfirmationContext): string | undefined {
  return TAKEN.includes(failure?.reason) ? failure?.message : (failure?.fields?.phone ?? failure?.fields?.email);
}

export function setupContactChange(services: CodeConfirmationServices) {
  return setup({
    types: {
      context: {} as Context,
      events: {} as ContactChangeEvent,
      children: {} as { codeConfirmation: 'codeConfirmation' },
      input: {} as Input,
    },
    actors: { codeConfirmation: createCodeConfirmationMachine(services) },
    actions: {
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined, refusal: undefined }),
      // In one spelling, so that another spelling of an address finds the code that was already sent to it.
      takeContact: assign(({ context }, typed: string) => ({
        contact: context.channel === 'email' ? normalizeEmail(typed) : typed,
      })),
      passOn: forwardTo('codeConfirmation'),
      rememberCode: assign(({ context }, code: CodeConfirmationContext) => ({
        sentCodes: withSentCode(context.sentCodes, code),
      })),
      // Its code is forgotten, so that the same contact again is refused again and leads to no code step.
      refuseContact: assign(({ context }, code: CodeConfirmationContext) => {
        const { [code.recipient]: _refused, ...sentCodes } = context.sentCodes;
        return { sentCodes, refusal: refusalOfContact(code) };
      }),
    },
    guards: {
      isContactRefused: (_, code: CodeConfirmationContext) => refusalOfContact(code) !== undefined,
    },
  });
}
