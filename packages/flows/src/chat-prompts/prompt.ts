/** Whether a prompt still takes an answer is the server's word, carried by its message. */
export interface Prompt {
  isEnabled: boolean;
}

/** The server has disabled the message since: it was answered on another device, or withdrawn. */
export type DisableEvent = { type: 'DISABLE' };

export const isDisabled = ({ context }: { context: Prompt }) => !context.isEnabled;

/** Only where the patient is being asked. An answer that is under way ends first, as it may be the very cause. */
export const unlessDisabled = { guard: 'isDisabled', target: 'disabled' } as const;

export const disabled = {
  description: 'The prompt came disabled, or the server has disabled it since. It has no buttons.',
  type: 'final',
} as const;
