import { DrizzleQueryError } from 'drizzle-orm';

function describe(error: unknown) {
  if (!(error instanceof Error)) return { message: 'A value that is not an Error was thrown' };
  const stack = error.stack?.split(error.message).at(-1)?.trim();
  if (!(error instanceof DrizzleQueryError)) return { message: error.message, stack };
  // The message of a failed query quotes its parameters, which may be a code or a patient's words.
  const { cause } = error;
  return { message: 'A query failed', query: error.query, code: cause && 'code' in cause ? cause.code : null, stack };
}

/** Writes one line of JSON to standard error. */
export function logFault(during: string, error: unknown): void {
  process.stderr.write(`${JSON.stringify({ level: 'error', time: new Date(), during, ...describe(error) })}\n`);
}
