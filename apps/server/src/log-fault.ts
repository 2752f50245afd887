import { DrizzleQueryError } from 'drizzle-orm';
import { log } from './monitoring/log.ts';
import { metrics } from './monitoring/metrics.ts';

const MAX_MESSAGE_LENGTH = 2000;

/** A library's message may quote its input. These are the shapes that a patient's data or a secret has there. */
const MAYBE_PRIVATE = [
  /["'«].*["'»]/gs,
  /\p{Script=Cyrillic}(.*\p{Script=Cyrillic})?/gsu,
  /\S*(@|\?\w+=)\S*/g,
  /[\w-]{32,}/g,
  /\+?\d([ ()-]{0,2}\d){9,}/g,
];

const masked = (message: string) =>
  MAYBE_PRIVATE.reduce(
    (text, shape) => text.replaceAll(shape, '…'),
    message.length > MAX_MESSAGE_LENGTH ? 'Too long to quote safely' : message,
  );

const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? error.code : undefined);

function describe(error: unknown) {
  if (!(error instanceof Error)) return { message: 'A value that is not an Error was thrown' };
  const stack = error.stack
    ?.replace(error.message, '')
    .match(/(?<=^ {4})at .*/gm)
    ?.join('\n');
  // The message of a failed query quotes its parameters, which may be a code or a patient's words.
  return error instanceof DrizzleQueryError
    ? { message: 'A query failed', query: error.query, code: codeOf(error.cause), stack }
    : { message: masked(error.message), code: codeOf(error), stack };
}

export function logFault(during: string, error: unknown, requestId?: string): void {
  metrics.faults.inc();
  log.error({ during, requestId, ...describe(error) }, 'fault');
}
