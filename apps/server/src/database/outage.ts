import { DrizzleQueryError } from 'drizzle-orm';

/** PostgreSQL's own: a broken connection, too many of them, a shutdown, a crash or a start. Then the network's. */
const CODES = /^(08(?!P01)...|53300|57P0[123]|ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|ENOENT|EAI_AGAIN)$/;
/** The driver gives these no code. */
const MESSAGES = /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying)/;

/** True if the database could not be reached, as opposed to refusing a statement. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof DrizzleQueryError) || !error.cause) return false;
  const { cause } = error;
  return 'code' in cause ? CODES.test(String(cause.code)) : MESSAGES.test(cause.message);
}
