export { createCodeConfirmationMachine, type CodeConfirmationSnapshot } from './code-confirmation-machine.ts';
export type { CodeConfirmationEvent, CodeConfirmationServices } from './code-confirmation-setup.ts';
export { withResumedCode, type SentCodes } from './sent-codes.ts';
