import { assign, type SnapshotFrom } from 'xstate';
import type { CodeConfirmationServices } from '../code-confirmation/code-confirmation-setup.ts';
import { showFailure } from '../failure-params.ts';
import { setupContactChange } from './contact-change-setup.ts';

/** Changes the account's phone or e-mail address. Its `confirmCode` service makes the change. */
export function createContactChangeMachine(services: CodeConfirmationServices) {
  return setupContactChange(services).createMachine({
    id: 'contactChange',
    context: ({ input: { channel, suggested = '' } }) => ({ channel, contact: suggested, sentCodes: {} }),
    initial: 'contact',
    states: {
      contact: {
        description: 'Asks for the new phone or address. One that belongs to another account is refused here.',
        exit: 'clearFailure',
        on: {
          SUBMIT_CONTACT: { target: 'code', actions: { type: 'takeContact', params: ({ event }) => event.contact } },
          RESUME: { target: 'code', actions: assign(({ event }) => event.progress) },
          CLOSE: 'closed',
        },
      },
      code: {
        description: 'The code-confirmation machine sends a code to the new contact. The right one makes the change.',
        invoke: {
          id: 'codeConfirmation',
          src: 'codeConfirmation',
          input: ({ context: { contact, channel, sentCodes } }) => ({
            recipient: contact,
            channel,
            earlier: sentCodes[contact],
          }),
          onSnapshot: [
            {
              guard: { type: 'isContactRefused', params: ({ event }) => event.snapshot.context },
              target: 'contact',
              actions: { type: 'refuseContact', params: ({ event }) => event.snapshot.context },
            },
            { actions: { type: 'rememberCode', params: ({ event }) => event.snapshot.context } },
          ],
          onDone: 'saved',
          onError: { target: 'contact', actions: showFailure },
        },
        on: {
          SUBMIT_CODE: { actions: 'passOn' },
          RESEND_CODE: { actions: 'passOn' },
          EDIT_CONTACT: 'contact',
          CLOSE: 'closed',
        },
      },
      saved: {
        description: 'Says that the change is saved, and what the new contact is good for.',
        on: { CLOSE: 'closed' },
      },
      closed: {
        description: 'The dialog is gone, and the page under it has kept what was typed there.',
        type: 'final',
      },
    },
  });
}

export type ContactChangeSnapshot = SnapshotFrom<ReturnType<typeof createContactChangeMachine>>;
