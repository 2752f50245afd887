/** A reason not to start that the operator can act on. Its message is the one line they see. */
export class StartupError extends Error {}

/** The innermost cause in a few words: a system error's code, or the first line of a message. */
export function causeOf(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  const { cause, code, message } = error as Partial<NodeJS.ErrnoException>;
  if (cause) return causeOf(cause);
  return code && /^E[A-Z_]+$/.test(code) ? code : (message?.split('\n')[0] ?? 'no reason given');
}
