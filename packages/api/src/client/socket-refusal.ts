import { FailureError } from '@medcabinet/domain';
import type { Client } from './client.ts';
import { isRecord } from './decode.ts';
import { readRefusal } from './read-refusal.ts';

/** Reads a refusal that came inside a GraphQL error or a socket event by the same rules as an HTTP one. */
export async function socketRefusal(client: Client, reply: unknown, token: string | undefined): Promise<FailureError> {
  const status = isRecord(reply) && typeof reply.status === 'number' ? reply.status : 400;
  return new FailureError(await client.internal.judge(readRefusal(status, reply), token));
}
