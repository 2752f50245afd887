import type { CodeConfirmationContext, Input, SentCode } from './code-confirmation-setup.ts';

/** By recipient. A flow keeps them, because the code-confirmation machine stops whenever its step is left. */
export type SentCodes = Record<string, SentCode>;

/** Starts the confirmation of a flow's phone by SMS. */
export function smsCodeInput({ context }: { context: { phone: string; sentCodes: SentCodes } }): Input {
  const { phone, sentCodes } = context;
  return { recipient: phone, channel: 'sms', earlier: sentCodes[phone] };
}

export function withSentCode(
  codes: SentCodes,
  { recipient, resendAt, isSpent, wasSent }: CodeConfirmationContext,
): SentCodes {
  return { ...codes, [recipient]: { resendAt, isSpent, wasSent } };
}

/** The codes to start with after a reload at the recipient's code step: one that went out is not sent again. */
export function withResumedCode(codes: SentCodes, recipient: string): SentCodes {
  const code = codes[recipient];
  return code?.wasSent ? { ...codes, [recipient]: { ...code, isResumed: true } } : codes;
}
