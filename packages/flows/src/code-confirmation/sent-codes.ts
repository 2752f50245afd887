import type { CodeConfirmationContext, SentCode } from './code-confirmation-setup.ts';

/** By recipient. A flow keeps them, because the code-confirmation machine stops whenever its step is left. */
export type SentCodes = Record<string, SentCode>;

export function withSentCode(codes: SentCodes, { recipient, resendAt, isSpent }: CodeConfirmationContext): SentCodes {
  return { ...codes, [recipient]: { resendAt, isSpent } };
}
